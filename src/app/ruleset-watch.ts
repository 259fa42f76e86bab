import { watch, type FSWatcher } from 'chokidar'
import { mkdirSync } from 'node:fs'
import { join, relative, sep } from 'node:path'

/** One save is often several events: a temporary file, a rename, a backup. */
const SETTLE_MS = 80
/** A ruleset's folder, and the four levels of it that are read. */
const DEPTH = 5

/** Gets the folders of the rulesets in which something was saved, added, renamed or deleted. */
export type RulesetListener = (changed: string[]) => void

/** Watches the user's rulesets. It watches folders and not files, since editors save by renaming. */
export class RulesetWatch {
  /** Changes made before this may go unseen. */
  ready: Promise<void> = Promise.resolve()
  private watcher: FSWatcher | null = null
  private readonly listeners = new Set<RulesetListener>()
  private readonly changed = new Set<string>()
  private followed: string | null = null
  private follower: FSWatcher | null = null
  private pauses = 0
  private settling: NodeJS.Timeout | undefined

  constructor(private readonly folder: string) {
    try {
      mkdirSync(folder, { recursive: true })
    } catch {
      // On a disk that cannot be written there is nothing to see, and whatever writes there will say why.
    }
    this.start()
  }

  subscribe(listener: RulesetListener): void {
    this.listeners.add(listener)
  }

  /** Also watches one ruleset that is kept elsewhere, as a campaign's own add-on is, in place of the last such. */
  follow(folder: string | null): void {
    if (folder === this.followed) return
    void this.follower?.close()
    this.follower = null
    this.followed = folder
    if (this.pauses === 0) this.start()
  }

  /** Lets go of every folder while `work` moves `path`: Windows will not move a folder with a watched one inside. */
  async whileMoving<Result>(path: string, work: () => Result | Promise<Result>): Promise<Result> {
    this.pauses++
    try {
      await this.stop()
      return await work()
    } finally {
      if (--this.pauses === 0) this.start()
      this.note(this.rulesetAt(path))
    }
  }

  async close(): Promise<void> {
    clearTimeout(this.settling)
    await this.stop()
  }

  private start(): void {
    this.watcher ??= this.watch(this.folder)
    if (this.followed !== null) this.follower ??= this.watch(this.followed)
  }

  private async stop(): Promise<void> {
    const closing = [this.watcher?.close(), this.follower?.close()]
    this.watcher = this.follower = null
    for (const closed of closing) await closed
  }

  private rulesetAt(path: string): string | null {
    const { folder, followed } = this
    if (followed !== null && (path + sep).startsWith(followed + sep)) return followed
    return path.startsWith(folder + sep) ? join(folder, relative(folder, path).split(sep)[0]!) : null
  }

  private note(ruleset: string | null): void {
    if (ruleset === null) return
    this.changed.add(ruleset)
    clearTimeout(this.settling)
    this.settling = setTimeout(() => this.announce(), SETTLE_MS)
  }

  private watch(root: string): FSWatcher {
    const stepsTo = (path: string): string[] => relative(root, path).split(sep)
    const ignored = (path: string): boolean =>
      stepsTo(path).some((step) => (step.startsWith('.') && step !== '..') || step === 'node_modules')
    const watcher = watch(root, { ignoreInitial: true, ignorePermissionErrors: true, depth: DEPTH, ignored })
    this.ready = new Promise((resolve) => watcher.once('ready', resolve))
    return watcher.on('error', (error) => console.error(error)).on('all', (_, path) => this.note(this.rulesetAt(path)))
  }

  private announce(): void {
    const changed = [...this.changed]
    this.changed.clear()
    for (const listener of this.listeners) listener(changed)
  }
}
