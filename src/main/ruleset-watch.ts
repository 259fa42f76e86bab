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
  readonly ready: Promise<void>
  private readonly watcher: FSWatcher
  private readonly listeners = new Set<RulesetListener>()
  private readonly changed = new Set<string>()
  private settling: NodeJS.Timeout | undefined

  constructor(private readonly folder: string) {
    try {
      mkdirSync(folder, { recursive: true })
    } catch {
      // On a disk that cannot be written there is nothing to see, and whatever writes there will say why.
    }
    const ignored = (path: string): boolean =>
      this.stepsTo(path).some((step) => (step.startsWith('.') && step !== '..') || step === 'node_modules')
    this.watcher = watch(folder, { ignoreInitial: true, ignorePermissionErrors: true, depth: DEPTH, ignored })
    this.watcher.on('all', (_, path) => this.note(path)).on('error', (error) => console.error(error))
    this.ready = new Promise((resolve) => this.watcher.once('ready', resolve))
  }

  subscribe(listener: RulesetListener): void {
    this.listeners.add(listener)
  }

  close(): Promise<void> {
    clearTimeout(this.settling)
    return this.watcher.close()
  }

  private stepsTo(path: string): string[] {
    return relative(this.folder, path).split(sep)
  }

  private note(path: string): void {
    const [name] = this.stepsTo(path)
    if (!name || name === '..') return
    this.changed.add(join(this.folder, name))
    clearTimeout(this.settling)
    this.settling = setTimeout(() => this.announce(), SETTLE_MS)
  }

  private announce(): void {
    const changed = [...this.changed]
    this.changed.clear()
    for (const listener of this.listeners) listener(changed)
  }
}
