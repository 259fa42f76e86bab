import type { App } from './app'
import { readGivenFile, type GivenFile } from './files'

/** Files that the system has sent to be opened. They wait here until the window takes them, as if they were dropped. */
export class SentFiles {
  private readonly paths: string[] = []

  constructor(private readonly app: App) {}

  add(paths: string[]): void {
    this.paths.push(...paths)
    if (paths.length > 0) this.app.host.tell({ kind: 'filesSent' })
  }

  /** Null when there are no more. One that cannot be read is refused, once. */
  async take(): Promise<GivenFile | null> {
    const path = this.paths.shift()
    return path === undefined ? null : readGivenFile(path)
  }
}
