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
  private readonly watcher: FSWatcher
  private readonly listeners = new Set<RulesetListener>()
  private readonly changed = new Set<string>()
  private followed: { folder: string; watcher: FSWatcher } | null = null
  private settling: NodeJS.Timeout | undefined

  constructor(folder: string) {
    try {
      mkdirSync(folder, { recursive: true })
    } catch {
      // On a disk that cannot be written there is nothing to see, and whatever writes there will say why.
    }
    this.watcher = this.watch(folder, ([name]) => name && join(folder, name))
  }

  subscribe(listener: RulesetListener): void {
    this.listeners.add(listener)
  }

  /** Also watches one ruleset that is kept elsewhere, as a campaign's own add-on is, in place of the last such. */
  follow(folder: string | null): void {
    if (folder === (this.followed?.folder ?? null)) return
    void this.followed?.watcher.close()
    this.followed = folder === null ? null : { folder, watcher: this.watch(folder, () => folder) }
  }

  async close(): Promise<void> {
    clearTimeout(this.settling)
    await Promise.all([this.watcher.close(), this.followed?.watcher.close()])
  }

  private watch(root: string, rulesetOf: (steps: string[]) => string | undefined): FSWatcher {
    const stepsTo = (path: string): string[] => relative(root, path).split(sep)
    const ignored = (path: string): boolean =>
      stepsTo(path).some((step) => (step.startsWith('.') && step !== '..') || step === 'node_modules')
    const watcher = watch(root, { ignoreInitial: true, ignorePermissionErrors: true, depth: DEPTH, ignored })
    this.ready = new Promise((resolve) => watcher.once('ready', resolve))
    return watcher
      .on('error', (error) => console.error(error))
      .on('all', (_, path) => {
        const ruleset = stepsTo(path)[0] !== '..' && rulesetOf(stepsTo(path))
        if (!ruleset) return
        this.changed.add(ruleset)
        clearTimeout(this.settling)
        this.settling = setTimeout(() => this.announce(), SETTLE_MS)
      })
  }

  private announce(): void {
    const changed = [...this.changed]
    this.changed.clear()
    for (const listener of this.listeners) listener(changed)
  }
}
