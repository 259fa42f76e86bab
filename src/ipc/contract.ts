import type { Command, PlannedAction } from '../campaign/command'
import type { Reply } from '../campaign/transitions'
import type { BoardView } from '../views/gm/board'
import type { PlanView } from '../views/gm/plan'
import type { LogReading } from '../views/gm/log'
import type { PlayersView } from '../views/told/players'
import type { LineView, Preview } from '../views/gm/preview'
import type { SheetView } from '../views/gm/sheet'
import type { Language } from '../messages/text'
import type { MovingNotice, MovingRequests } from './transfer'
import type { OddsNotice, OddsRequests } from './odds'
import type { Nothing } from './payloads'
import type { ExportNotice, ExportRequests } from './export'
import type { HomeRequests, HomeView } from './home'
import type { PostedRequests } from './posted'
import type { RulebookNotice, RulebookRequests } from './rulebook'
import type { SavingRequests } from './saving'
import type { SharingRequests } from './sharing'
import type { WorkshopNotice, WorkshopRequests } from './workshop'

export type { Command, Edit, PlannedAction } from '../campaign/command'
export type { Line, PartLine, PurposeLine, RollLine } from '../campaign/lines'
export type { BoardView } from '../views/gm/board'
export type { CardView, MarkView } from '../views/gm/card'
export type { EntryView, LogReading } from '../views/gm/log'
export type { PlayersView } from '../views/told/players'
export type { LineView, Preview } from '../views/gm/preview'
export type { Audience } from '../engine/events'
export type { ActionView, PlanView } from '../views/gm/plan'
export type { GroupView, SheetView, TraitView } from '../views/gm/sheet'
export type { FieldView, Labelled } from '../views/gm/viewer'
export type { QuestionView, WaitingView } from '../views/gm/waiting'

export const CHANNELS = { request: 'shirma:request', notice: 'shirma:notice' } as const

/** The most that a file picked in a dialog, or dropped on the window, may hold. */
export const LARGEST_FILE_MB = 200

export type Theme = 'dark' | 'light'

/** All that the window shows. */
export type AppView = { language: Language; theme: Theme; notice: string | null } & (
  { screen: 'home'; home: HomeView } | { screen: 'board'; id: string; board: BoardView; unsaved: string | null }
)

export interface PlayersScreen {
  language: Language
  theme: Theme
  /** Null while no campaign is open. */
  table: PlayersView | null
}

/** Each thing that the window can ask of the main process: what it sends, and what comes back. */
export interface Requests
  extends
    HomeRequests,
    RulebookRequests,
    SharingRequests,
    ExportRequests,
    PostedRequests,
    SavingRequests,
    MovingRequests,
    WorkshopRequests,
    OddsRequests {
  view: [Nothing, AppView]
  settings: [{ language?: Language; theme?: Theme }, AppView]
  dismissNotice: [Nothing, AppView]
  openCampaign: [{ id: string }, AppView]
  trashCampaign: [{ id: string }, AppView]
  renameCampaign: [{ id: string; name: string }, AppView]
  copyCampaign: [{ id: string }, AppView]
  closeCampaign: [Nothing, AppView]
  command: [{ command: Command }, AppView]
  answer: [Reply, AppView]
  cancel: [{ waiting: number }, AppView]
  undo: [Nothing, AppView]
  redo: [Nothing, AppView]
  showEarlier: [Nothing, AppView]
  filterLog: [Omit<LogReading, 'count'>, AppView]
  /** A step larger or smaller; 0 goes back to the usual size. */
  zoom: [{ by: -1 | 0 | 1 }, null]
  showPlayers: [Nothing, null]
  preview: [{ command: Command }, Preview]
  line: [{ text: string; shown: string | null }, LineView]
  /** The one request that the players' window may make. */
  players: [Nothing, PlayersScreen]
  plan: [{ intent: PlannedAction }, PlanView]
  sheet: [{ who: string }, SheetView | null]
  /** The window has sent whatever was still being typed. */
  readyToClose: [Nothing, null]
}

export type RequestName = keyof Requests
export type Payload<Name extends RequestName> = Requests[Name][0]
export type Result<Name extends RequestName> = Requests[Name][1]

/** An error thrown across IPC keeps only its message, so a refusal is a value, already in the GM's language. */
export type Response<Value> = { ok: true; value: Value } | { ok: false; reason: string }

/** The items of the native menu that the window carries out. */
export type MenuItem =
  | 'campaigns'
  | 'workshop'
  | 'install'
  | 'export'
  | 'copyNew'
  | 'saveLog'
  | 'backups'
  | 'import'
  | 'exportCampaign'
  | 'undo'
  | 'redo'
  | 'players'
  | 'theme'
  | 'language'
  | 'zoomIn'
  | 'zoomOut'
  | 'zoomReset'
  | 'shortcuts'

/** What the main process tells the window unasked. */
export type Notice =
  | { kind: 'changed' }
  | { kind: 'closing' }
  | { kind: 'menu'; item: MenuItem }
  | OddsNotice
  | ExportNotice
  | MovingNotice
  | RulebookNotice
  | WorkshopNotice

export interface Bridge {
  request: <Name extends RequestName>(name: Name, payload: Payload<Name>) => Promise<Response<Result<Name>>>
  listen: (listener: (notice: Notice) => void) => void
}
