import { randomInt } from 'node:crypto'
import { join } from 'node:path'
import type { Campaign, Step, Context } from '../campaign/campaign'
import { boardView } from '../views/gm/board'
import { playersView } from '../views/told/players'
import { isListed } from '../disk/campaign-list'
import { CampaignStore } from '../disk/campaign-store'
import type { Folders } from '../disk/home'
import { SettingsStore } from '../disk/settings-store'
import { seededFaces } from '../dsl/dice/random'
import { requireName } from '../engine/characters'
import type { AppView, LogReading, PlayersScreen, Theme } from '../ipc/contract'
import { appMessages } from '../messages/app'
import { campaignMessages } from '../messages/campaign'
import { attempt, refuse, valueOf, type Outcome } from '../messages/outcome'
import { joinTexts, type Language, type Localised } from '../messages/text'
import { homeView } from './home/view'

const LOG_PAGE = 40
/** A long log is searched this many entries at a view, so that the board never waits for it. */
const SEARCH_STRIDE = 1000
const WHOLE_LOG: LogReading = { count: LOG_PAGE, search: '', only: 'all' }

/** What is open in the app. Its methods refuse by throwing, and the gate turns that into a reply. */
export class Desk {
  notice: Localised | null = null
  readonly settings: SettingsStore
  private readonly faces = seededFaces(randomInt(2 ** 32))
  private store: CampaignStore | null = null
  private reading = WHOLE_LOG

  constructor(
    readonly folders: Folders,
    private readonly systemLanguage: Language,
    /** From `--lang`; it holds until the GM picks another. */
    private askedLanguage: Language | null,
  ) {
    this.settings = new SettingsStore(folders.home)
    const last = this.settings.current.campaign
    const reopened = last === null ? null : attempt(() => this.open(last))
    if (reopened?.ok === false) this.announce(reopened.reason)
    this.announce(this.settings.notice)
  }

  get language(): Language {
    return this.askedLanguage ?? this.settings.current.language ?? this.systemLanguage
  }

  get theme(): Theme {
    return this.settings.current.theme
  }

  /** Null on the welcome screen. */
  get openStore(): CampaignStore | null {
    return this.store
  }

  requireStore(): CampaignStore {
    return this.store ?? refuse(campaignMessages.noCampaign)
  }

  prefer(changes: { language?: Language; theme?: Theme }): void {
    if (changes.language) this.askedLanguage = null
    this.settings.change({
      language: changes.language ?? this.settings.current.language,
      theme: changes.theme ?? this.theme,
    })
  }

  view(): AppView {
    const { language, theme, store } = this
    const common = (): Pick<AppView, 'language' | 'theme' | 'notice'> => ({
      language,
      theme,
      notice: this.notice?.[language] ?? null,
    })
    if (!store) return { ...common(), screen: 'home', home: homeView(this.folders, language) }
    const board = this.look((context, campaign) => boardView(context, campaign, this.reading))
    // Old parts of the log are checked as they are read, so drawing the board may have found something.
    this.announce(store.takeNotice())
    return { ...common(), screen: 'board', id: store.id, board, unsaved: store.unsaved?.[language] ?? null }
  }

  /** Adds to the notice above the screen, which stays until the GM dismisses it. */
  announce(news: Localised | null): void {
    if (news) this.notice = joinTexts([this.notice, news])
  }

  look<Seen>(work: (context: Context, campaign: Campaign) => Seen): Seen {
    const { ruleset, entry, campaign } = this.requireStore()
    return work(
      { ruleset, entry, faces: this.faces, language: this.language, now: () => new Date().toISOString() },
      campaign,
    )
  }

  /** Returns once the step is on the disk, or is known not to be. */
  play(transition: (context: Context, campaign: Campaign) => Outcome<Step>): void {
    const step = valueOf(this.look(transition))
    this.store!.record(step)
  }

  showEarlier(): void {
    this.reading = { ...this.reading, count: this.reading.count + LOG_PAGE }
  }

  filterLog(filter: Omit<LogReading, 'count'>): void {
    this.reading = { ...filter, count: LOG_PAGE, stride: SEARCH_STRIDE }
  }

  playersScreen(): PlayersScreen {
    return { language: this.language, theme: this.theme, table: this.store && this.look(playersView) }
  }

  /** Tries again after a failed save, and says why the campaign is still unsaved, if it is. */
  retrySave(): Localised | null {
    if (this.store?.unsaved) this.store.save()
    return this.store?.unsaved ?? null
  }

  get unsaved(): boolean {
    return Boolean(this.store?.unsaved)
  }

  /** Leaves the open campaign, unless it cannot be saved, for the one that `next` gives. */
  switchTo(next: () => CampaignStore | null): void {
    const unsaved = this.retrySave()
    if (unsaved) refuse(joinTexts([unsaved, appMessages.staysOpen]))
    this.store?.backUp()
    this.store = next()
    this.notice = null
    this.reading = WHOLE_LOG
    const campaign = this.store?.id ?? null
    if (campaign !== this.settings.current.campaign) this.settings.change({ campaign })
  }

  /** Only a campaign that is listed, so that an id can never lead outside the campaigns' folder. */
  folderOf(id: string): string {
    return isListed(this.folders.campaigns, id) ? join(this.folders.campaigns, id) : refuse(appMessages.campaignGone)
  }

  open(id: string): void {
    this.switchTo(() => this.storeOf(id))
  }

  /** The open campaign's store, or another's for the moment. */
  storeOf(id: string): CampaignStore {
    if (this.store?.id === id) return this.store
    this.folderOf(id)
    return valueOf(CampaignStore.open(this.folders.campaigns, id))
  }

  rename(id: string, name: string): void {
    const store = this.storeOf(id)
    store.record({ campaign: { ...store.campaign, name: requireName(name) }, entry: null })
    this.announce(store.takeNotice())
    if (store !== this.store && store.unsaved) refuse(store.unsaved)
  }

  copy(id: string): void {
    const store = this.storeOf(id)
    store.copy(appMessages.copyOf([...store.campaign.name].slice(0, 190).join(''))[this.language])
    this.announce(store.takeNotice())
  }

  close(): void {
    this.switchTo(() => null)
  }
}
