import { randomInt } from 'node:crypto'
import { apply } from '../campaign/apply'
import type { Applied, Campaign, Context } from '../campaign/campaign'
import type { Command } from '../campaign/command'
import type { CampaignStore } from '../disk/campaign-store'
import type { ReadNotebook } from '../disk/notebook-files'
import { seededFaces } from '../dsl/dice/random'
import { boardView, type BoardView } from '../views/gm/board'
import { logPage, type LogPage, type LogReading } from '../views/gm/log'
import type { ListedRule } from '../views/gm/page'
import type { App } from './app'
import { Mender } from './board/mending'
import { OddsLine } from './board/odds-line'
import { ActionPanel, type PanelView } from './board/panel'
import { CampaignRules } from './rulebook/campaign-rules'
import { rulebookView } from './rulebook/view'

const LOG_PAGE = 40
/** A long log is searched this many entries at a view, so that the board never waits for it. */
const SEARCH_STRIDE = 1000

export interface CampaignView {
  id: string
  board: BoardView
  panel: PanelView | null
  /** Why the last save failed. */
  unsaved: string | null
  /** Its folder holds another save, with play that this one lacks. */
  hasRival: boolean
  /** Why nothing is given to the players. */
  withheld: string | null
}

/** A campaign in play: its store, its dice, its action panel, and the search in its log. */
export class OpenCampaign {
  readonly rules: CampaignRules
  readonly panel: ActionPanel
  readonly mender: Mender = new Mender(this)
  private readonly faces = seededFaces(randomInt(2 ** 32))
  private listed: { key: string; rules: ListedRule[] } | undefined
  private reading: LogReading = { count: LOG_PAGE, search: '', only: 'all', stride: SEARCH_STRIDE }

  constructor(
    readonly store: CampaignStore,
    private readonly app: App,
  ) {
    this.rules = new CampaignRules(store, app)
    this.panel = new ActionPanel(this, new OddsLine(app.odds, app.host.tell))
  }

  get campaign(): Campaign {
    return this.store.campaign
  }

  get context(): Context {
    const { ruleset, entry } = this.store
    return {
      ruleset,
      rulesetOf: (digest) => this.store.rules.ruleset(digest),
      entry,
      faces: this.faces,
      language: this.app.language,
      now: () => new Date().toISOString(),
    }
  }

  get notebook(): ReadNotebook {
    return this.store.notebook.of(this.campaign.state)
  }

  /** The rules in play, for links and searches. */
  get listedRules(): ListedRule[] {
    const { language, folders } = this.app
    const key = `${this.campaign.state.rules} ${language}`
    if (this.listed?.key !== key) {
      const { rules } = rulebookView(this.rules, this.campaign.state, folders, language)
      this.listed = { key, rules: rules.filter(({ keyword }) => keyword !== 'example') }
    }
    return this.listed.rules
  }

  /** The one way in which a campaign changes. Returns once the step is on the disk, or is known not to be. */
  apply(command: Command): void {
    this.record(apply(this.context, this.campaign, command))
  }

  /** Takes a step that `apply` has made of the campaign as it is. */
  record(step: Applied): void {
    // An amendment made without the entry's older ones would replace them for good.
    const [was, is] = [this.campaign.state, step.campaign.state]
    if (is.amendments !== was.amendments || is.bestiary !== was.bestiary) this.store.requireWholeState()
    this.store.record(step)
    this.rules.followUndo()
  }

  board(): BoardView {
    return boardView(this.context, this.campaign, this.reading)
  }

  view(): CampaignView {
    const { id, unsaved, rival, withheld } = this.store
    const board = this.board()
    return {
      id,
      board,
      panel: this.panel.follow(board),
      unsaved: unsaved?.[this.app.language] ?? null,
      hasRival: rival !== null,
      withheld: withheld?.[this.app.language] ?? null,
    }
  }

  /** A page of what the board's search finds before an entry, or all that it finds back to `from`. */
  earlierPage(span: { before: number; from?: number | undefined }): LogPage {
    const count = span.from === undefined ? LOG_PAGE : Infinity
    return logPage(this.context, this.campaign, { ...this.reading, ...span, count })
  }

  /** An entry among its neighbours, whatever the log is being searched for. */
  pageAround(entry: number): LogPage {
    const reading = { search: '', only: 'all', count: LOG_PAGE, before: entry + LOG_PAGE / 2 } as const
    return logPage(this.context, this.campaign, reading)
  }

  filterLog(filter: Pick<LogReading, 'search' | 'only'>): void {
    this.reading = { ...this.reading, ...filter }
  }
}
