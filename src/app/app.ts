import { join } from 'node:path'
import { isListedCampaign } from '../disk/campaign-list'
import { CampaignStore } from '../disk/campaign-store'
import type { Folders } from '../disk/home'
import { SettingsStore } from '../disk/settings-store'
import { appMessages } from '../messages/app'
import { campaignMessages } from '../messages/campaign'
import { attempt, refuse } from '../messages/outcome'
import { inEachLanguage, joinTexts, type Language, type Localised } from '../messages/text'
import { playersView } from '../views/readers'
import type { PlayersView } from '../views/told/players'
import { Exporter } from './export/exporter'
import { TAKEN_FILES } from './files'
import { homeView, type HomeView } from './home/view'
import type { Host } from './host'
import { Installer } from './install/installer'
import { Forecasts } from './odds/forecasting'
import { OddsQueue } from './odds/queue'
import { OpenCampaign, type CampaignView } from './open-campaign'
import { RulesetWatch } from './ruleset-watch'
import { SentFiles } from './sent-files'
import { Importer } from './transfer/importer'
import { Workshop } from './workshop/workshop'

export const THEMES = ['dark', 'light'] as const
export type Theme = (typeof THEMES)[number]

/** All that the GM's window shows. */
export type AppView = { language: Language; theme: Theme; notice: string | null; takes: typeof TAKEN_FILES } & (
  { screen: 'home'; home: HomeView } | ({ screen: 'board' } & CampaignView)
)

export interface PlayersScreen {
  language: Language
  theme: Theme
  /** Null while no campaign is open, or it is withheld from the players. */
  table: PlayersView | null
}

/** Everything that is open while Shirma runs. Its methods refuse by throwing, and the gate turns that into a reply. */
export class App {
  readonly settings: SettingsStore
  readonly odds: OddsQueue
  readonly forecasts: Forecasts
  readonly exporter: Exporter = new Exporter(this)
  readonly importer: Importer = new Importer(this)
  readonly installer: Installer = new Installer(this)
  readonly sentFiles: SentFiles = new SentFiles(this)
  /** To be called once the window shows its first view. */
  drawn = (): void => {}
  private notice: Localised | null = null
  private current: OpenCampaign | null = null
  private openedWorkshop: Workshop | null = null
  private watch: RulesetWatch | null = null

  constructor(
    readonly host: Host,
    readonly folders: Folders,
    private readonly systemLanguage: Language,
    /** From `--lang`; it holds until the GM picks another. */
    private askedLanguage: Language | null,
  ) {
    this.odds = new OddsQueue(host.runJob)
    this.forecasts = new Forecasts(host.runJob)
    this.settings = new SettingsStore(folders.home)
    const last = this.settings.current.campaign
    const reopened = last === null ? null : attempt(() => this.openCampaign(last))
    if (reopened?.ok === false) this.announce(reopened.reason)
    this.announce(this.settings.notice)
  }

  get language(): Language {
    return this.askedLanguage ?? this.settings.current.language ?? this.systemLanguage
  }

  get theme(): Theme {
    return this.settings.current.theme
  }

  /** Refuses on the welcome screen. */
  get open(): OpenCampaign {
    return this.current ?? refuse(campaignMessages.noCampaign)
  }

  get openIfAny(): OpenCampaign | null {
    return this.current
  }

  /** Its unsaved text is read when it is first asked for. */
  get workshop(): Workshop {
    if (this.openedWorkshop) return this.openedWorkshop
    const workshop = (this.openedWorkshop = new Workshop(this.folders, this.host.runJob))
    this.announce(workshop.unsaved.notice)
    if (workshop.unsaved.notice) this.host.tell({ kind: 'changed' })
    return workshop
  }

  /** Starting a worker would slow the first drawing of the board, so odds wait for `drawn`. */
  awaitDrawing(): void {
    this.drawn = this.odds.hold()
  }

  /** From now on the window is told when the user's rule files change. */
  watchRuleFiles(): void {
    this.watch = new RulesetWatch(this.folders.installedRulesets)
    this.watch.subscribe(() => {
      if (!this.current) this.host.tell({ kind: 'changed' })
      this.host.tell({ kind: 'ruleFilesChanged' })
    })
  }

  /** Also watches one ruleset that is kept elsewhere, in place of the last such. */
  alsoWatch(folder: string | null): void {
    this.watch?.follow(folder)
  }

  /** For work that renames, replaces or trashes something that may be watched. */
  async whileMoving<Result>(path: string, work: () => Result | Promise<Result>): Promise<Result> {
    return this.watch ? this.watch.whileMoving(path, work) : work()
  }

  trash(path: string): Promise<void> {
    return this.whileMoving(path, () => this.host.trash(path))
  }

  prefer(changes: { language?: Language; theme?: Theme }): void {
    if (changes.language) this.askedLanguage = null
    this.settings.change({
      language: changes.language ?? this.settings.current.language,
      theme: changes.theme ?? this.theme,
    })
  }

  view(): AppView {
    const { language, theme, current: open } = this
    const screen = open
      ? { screen: 'board' as const, ...open.view() }
      : { screen: 'home' as const, home: homeView(this.folders, language) }
    // Old parts of the log are checked as they are read, so drawing the board may have found something.
    if (open) this.announce(open.store.takeNotice())
    return { ...screen, language, theme, notice: this.notice?.[language] ?? null, takes: TAKEN_FILES }
  }

  playersScreen(): PlayersScreen {
    const { language, theme, current: open } = this
    return { language, theme, table: open && !open.store.withheld ? playersView(open.context, open.campaign) : null }
  }

  /** Adds to the notice above the screen, which stays until the GM dismisses it. */
  announce(news: Localised | null): void {
    if (news && !this.notice?.en.includes(news.en)) this.notice = joinTexts([this.notice, news])
  }

  private withdraw(untrue: Localised): void {
    const rest = inEachLanguage((language) => this.notice?.[language].replace(untrue[language], '').trim() ?? '')
    this.notice = rest.en === '' ? null : rest
  }

  dismissNotice(): void {
    this.notice = null
  }

  /** Tries again after a failed save, and says why the campaign is still unsaved, if it is. */
  retrySave(): Localised | null {
    const store = this.current?.store
    if (store?.unsaved) store.save()
    return store?.unsaved ?? null
  }

  /** To be called every few seconds: catches up after a failed save, and mends what reading has found damaged. */
  maintain(): void {
    const store = this.current?.store
    if (store?.unsaved && !this.retrySave()) this.host.tell({ kind: 'changed' })
    const wasAlone = !store?.rival
    store?.mend()
    const withdrawn = store?.takeWithdrawn() ?? []
    for (const untrue of withdrawn) this.withdraw(untrue)
    if (withdrawn.length > 0 || wasAlone !== !store?.rival) this.host.tell({ kind: 'changed' })
    if (withdrawn.length > 0) this.host.refresh()
  }

  /** Leaves the open campaign, unless it cannot be saved, for the one that `next` gives. */
  switchTo(next: () => CampaignStore | null): void {
    const unsaved = this.retrySave()
    if (unsaved) refuse(joinTexts([unsaved, appMessages.staysOpen]))
    this.current?.store.backUp()
    const store = next()
    this.current = store && new OpenCampaign(store, this)
    this.notice = null
    const campaign = store?.id ?? null
    if (campaign !== this.settings.current.campaign) this.settings.change({ campaign })
  }

  /** Only a campaign that is listed, so that an id can never lead outside the campaigns' folder. */
  folderOf(id: string): string {
    return isListedCampaign(this.folders.campaigns, id)
      ? join(this.folders.campaigns, id)
      : refuse(appMessages.campaignGone)
  }

  /** The open campaign, or another for the moment. */
  campaignOf(id: string): OpenCampaign {
    if (this.current?.store.id === id) return this.current
    this.folderOf(id)
    return new OpenCampaign(CampaignStore.open(this.folders.campaigns, id), this)
  }

  openCampaign(id: string): void {
    this.switchTo(() => this.campaignOf(id).store)
  }

  closeCampaign(): void {
    this.switchTo(() => null)
  }
}
