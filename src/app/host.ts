import type { RunJob } from './jobs'
import type { Notice } from './notices'

export interface FileDialog {
  title: string
  filters: { name: string; extensions: string[] }[]
}

interface Warning {
  message: string
  detail: string | undefined
  /** The first is the default, and closing the box is the second. With none, it can only be closed. */
  buttons?: string[]
}

/** How long work is watched and stopped. */
export interface Watch {
  signal: AbortSignal
  onProgress: (percent: number) => void
}

/** What the app needs of the program around it. `src/main` provides it with Electron. */
export interface Host {
  /** Tells the GM's window. */
  tell: (notice: Notice) => void
  /** Brings the menu and the players' window up to date. */
  refresh: () => void
  zoom: (by: -1 | 0 | 1) => void
  showPlayers: () => void
  finishClosing: () => void

  /** These two give the path that the GM picked, or null. */
  askWhereToSave: (dialog: FileDialog, fileName: string) => Promise<string | null>
  askWhatToOpen: (dialog: FileDialog & { folder?: true }) => Promise<string | null>
  /** Gives the number of the button that was pressed. */
  warn: (warning: Warning) => Promise<number>

  copy: (text: string) => Promise<void>
  trash: (path: string) => Promise<void>
  /** Whether the system showed it. */
  showFolder: (path: string) => Promise<boolean>
  /** Gives a page as a PDF, and throws if the signal stops it. */
  print: (html: string, watch: Watch) => Promise<Uint8Array>

  runJob: RunJob
}
