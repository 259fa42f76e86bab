import type { FairView } from '../views/gm/odds/fair-view'
import type { ForecastView } from '../views/gm/odds/forecast-view'
import type { OddsView } from '../views/gm/odds/view'
import type { ExportProgress } from './export/exporter'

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

/** What the main process tells a window unasked. */
export type Notice =
  | { kind: 'changed' }
  | { kind: 'closing' }
  | { kind: 'menu'; item: MenuItem }
  | { kind: 'filesSent' }
  | { kind: 'ruleFilesChanged' }
  | { kind: 'actionOdds'; number: number; who: string; odds: OddsView | null }
  | { kind: 'fairProgress'; run: number; found: FairView }
  | { kind: 'forecastProgress'; run: number; forecast: ForecastView }
  | { kind: 'exportProgress'; progress: ExportProgress | null }
  | { kind: 'transferProgress'; done: number; total: number }
