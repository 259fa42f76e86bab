import { existsSync, renameSync } from 'node:fs'
import { basename } from 'node:path'

/** Files that must not be written over. Finding one changes nothing: it is moved only when something is about to be saved. */
export class Asides {
  private readonly waiting = new Map<string, string>()

  /** Gives the name that the file will have. */
  add(path: string, why: 'damaged' | 'unused' = 'damaged'): string {
    let stamp = Date.now()
    while (existsSync(`${path}.${why}-${stamp}`)) stamp++
    if (!this.waiting.has(path)) this.waiting.set(path, `${path}.${why}-${stamp}`)
    return basename(this.waiting.get(path)!)
  }

  get any(): boolean {
    return this.waiting.size > 0
  }

  /** Throws what the system throws, and can then be tried again. */
  move(): void {
    for (const [path, aside] of this.waiting) {
      if (existsSync(path)) renameSync(path, aside)
      this.waiting.delete(path)
    }
  }
}
