import { computed, inject, onScopeDispose, provide, reactive, ref, shallowRef, watch, type InjectionKey } from 'vue'
import type { ExampleView } from '../../app/workshop/examples'
import type { RulesCheck } from '../../app/workshop/workbench'
import { Library } from '../../dsl/editor/library'
import { edited, type FileEdit } from '../../dsl/problem'
import type { Place, Problem } from '../../dsl/problem'
import { commitBeforeLeaving } from '../app/closing'
import { takingTurns } from '../app/latest'
import { onNotice } from '../app/notices'
import { useApp } from '../app/store'
import { i18n } from '../locales/i18n'
import { draftsOf, isInConflict, isUnsaved, restored, typedOver, withDisk, type Doc } from './documents'

/** A pause in the typing this long has the rules checked. */
const CHECK_MS = 250
/** Typing that never pauses is still kept this often. */
const KEEP_MS = 1000

export interface Position {
  file: string
  line: number
  column?: number
}

type RuleFile = Library['files'][number]

/** One ruleset, open in the workshop: its texts, what is known of them, and where the user is. */
export class Session {
  readonly docs = shallowRef<Doc[]>([])
  readonly shipped = ref(false)
  readonly report = shallowRef<RulesCheck | null>(null)
  /** Whether the report is of the text as it is now, so that its places can be trusted. */
  readonly settled = ref(false)
  readonly examples = shallowRef<ExampleView[] | null>(null)
  readonly examplesSettled = ref(false)
  /** Why unsaved text would not survive a restart. */
  readonly notKept = ref<string | null>(null)
  /** The file that is shown, and the cursor in it. */
  readonly cursor = reactive({ file: '', line: 1, offset: 0 })
  /** Where the editor was last sent. */
  readonly goal = shallowRef<Position | null>(null)
  /** Where the user was before each jump. */
  readonly trail = reactive<Position[]>([])

  /** The places of one name, which are listed in place of the files. */
  readonly uses = shallowRef<Place[] | null>(null)
  /** The name that is being given another. */
  readonly renaming = shallowRef<Place | null>(null)

  readonly doc = computed(() => this.docs.value.find(({ file }) => file === this.cursor.file))
  readonly unsaved = computed(() => this.docs.value.filter(isUnsaved))
  readonly errors = computed(() => this.report.value?.problems.filter(({ severity }) => severity === 'error') ?? [])
  readonly beneath = shallowRef<RulesCheck['beneath']>([])
  readonly library = computed(
    () => new Library([...this.beneath.value, ...this.docs.value.map((doc) => this.asFile(doc))]),
  )

  private readonly app = useApp()
  private readonly files = new WeakMap<Doc, RuleFile>()
  private readonly nextTurn = takingTurns()
  private lastOwn = ''
  private checking: number | undefined
  private keeping: number | undefined
  /** Until the kept drafts have been read, sending any would wipe them out. */
  private restored = false

  constructor(readonly ruleset: string) {
    commitBeforeLeaving(() => this.keep())
    // Some drives tell nobody of a change, but coming back from another editor is a sign of one.
    const onFocus = (): void => void this.reread()
    window.addEventListener('focus', onFocus)
    onScopeDispose(() => {
      window.removeEventListener('focus', onFocus)
      this.unsettle()
    })
    onNotice('ruleFilesChanged', () => this.reread())
    watch(
      () => this.app.view?.language,
      () => this.reread(),
    )
  }

  /** False if the ruleset cannot be opened. */
  async open(): Promise<boolean> {
    const view = await this.app.ask('workshopRead', { ruleset: this.ruleset })
    if (!view) return false
    this.shipped.value = view.shipped
    this.docs.value = restored(view)
    this.restored = true
    await this.check()
    return true
  }

  async reread(): Promise<void> {
    const view = this.restored && (await this.app.ask('workshopRead', { ruleset: this.ruleset }))
    if (!view) return
    this.docs.value = withDisk(this.docs.value, view.files)
    await this.check()
  }

  /** A place as people read it: `combat.rules:12`. */
  spell({ file, line }: Position): string {
    return file && `${this.beneath.value.find(({ name }) => name === file)?.path ?? file}:${line}`
  }

  /** A problem may be of the folder, or of a file that could not be read; then there is nowhere to go. */
  show(position: Position): void {
    if (!this.library.value.files.some(({ name }) => name === position.file)) return
    this.turnTo(position.file)
    this.goal.value = { ...position }
  }

  /** To a file, where it was left. */
  turnTo(file: string): void {
    if (this.doc.value) this.lastOwn = this.cursor.file
    this.cursor.file = file
  }

  /** As `show`, with a way back. */
  jump(position: Position): void {
    this.trail.push({ file: this.cursor.file, line: this.cursor.line })
    this.show(position)
  }

  back(): void {
    const last = this.trail.pop()
    if (last) this.show(last)
  }

  /** Changes a document, or with null forgets it. */
  change(file: string, changes: ((doc: Doc) => Partial<Doc>) | null): void {
    const changed = (doc: Doc): Doc[] => (changes ? [{ ...doc, ...changes(doc) }] : [])
    this.docs.value = this.docs.value.flatMap((doc) => (doc.file === file ? changed(doc) : doc))
    this.uses.value = null
    this.unsettle()
    this.checking = window.setTimeout(() => void this.check(), CHECK_MS)
    this.keeping ??= window.setTimeout(() => void this.keep(), KEEP_MS)
  }

  type(file: string, text: string): void {
    this.change(file, (doc) => typedOver(doc, text))
  }

  edit(edits: FileEdit[]): void {
    for (const { file, text } of this.docs.value) {
      const own = edits.filter((one) => one.file === file)
      if (own.length > 0) this.type(file, edited(text, own))
    }
  }

  /** What a problem's one click does. Its place holds only for the text that was checked. */
  fixFor({ at, fix }: Problem): (() => void) | null {
    const isOwn = !this.shipped.value && this.docs.value.some(({ file }) => file === at.file)
    return fix && isOwn ? () => void (this.settled.value && this.edit([{ ...fix, file: at.file }])) : null
  }

  /** Adds a declaration to the own file that was last shown, and goes there. */
  append(declaration: string): void {
    const own = this.docs.value.filter((doc) => !isInConflict(doc))
    const doc = own.find(({ file }) => file === (this.doc.value?.file ?? this.lastOwn)) ?? own[0]
    if (!doc) return
    const above = doc.text.trim() === '' ? '' : `${doc.text.trimEnd()}\n\n`
    this.type(doc.file, `${above}${declaration.trimEnd()}\n`)
    this.jump({ file: doc.file, line: above.split('\n').length })
  }

  /** Whether they are saved now. If a file was changed outside, it is shown for the user to choose. */
  async save(files = this.docs.value.map(({ file }) => file)): Promise<boolean> {
    const drafts = draftsOf(this.docs.value.filter((doc) => files.includes(doc.file) && !isInConflict(doc)))
    const result = await this.app.ask('workshopSave', { ruleset: this.ruleset, drafts })
    for (const { file, text } of drafts)
      if (result?.saved.includes(file)) this.change(file, () => ({ from: text, saved: text }))
    await this.reread()
    if (result?.failure) this.app.warn(result.failure)
    const conflict = this.docs.value.find((doc) => files.includes(doc.file) && isInConflict(doc))
    if (conflict) this.cursor.file = conflict.file
    return result !== undefined && !result.failure && !conflict
  }

  /** Ends a conflict. The other text is first kept beside the file; if that fails, nothing is saved. */
  async saveMine({ file, saved }: Doc): Promise<void> {
    const path = saved === null ? null : await this.app.ask('workshopKeepBeside', { ruleset: this.ruleset, file })
    if (path === undefined) return
    this.change(file, () => ({ from: saved }))
    if ((await this.save([file])) && path !== null)
      this.app.tell(i18n.global.t('workshop.conflict.keptBeside', { path }))
  }

  private asFile(doc: Doc): RuleFile {
    const addOn = this.beneath.value.length > 0 ? '/' : undefined
    const known = this.files.get(doc)
    if (!known || known.addOn !== addOn) this.files.set(doc, { name: doc.file, text: doc.text, addOn })
    return this.files.get(doc)!
  }

  private unsettle(): () => boolean {
    clearTimeout(this.checking)
    this.settled.value = this.examplesSettled.value = false
    return this.nextTurn()
  }

  private async keep(): Promise<void> {
    clearTimeout(this.keeping)
    this.keeping = undefined
    if (!this.restored) return
    const drafts = draftsOf(this.docs.value)
    this.notKept.value = (await this.app.ask('workshopKeep', { ruleset: this.ruleset, drafts })) ?? null
  }

  private async check(): Promise<void> {
    const isLatest = this.unsettle()
    await this.keep()
    const report = await this.app.ask('workshopCheck', { ruleset: this.ruleset })
    if (!report || !isLatest()) return
    // The services read a file again only when it is a new object.
    if (JSON.stringify(report.beneath) !== JSON.stringify(this.beneath.value)) this.beneath.value = report.beneath
    this.report.value = report
    this.settled.value = true
    void this.runExamples(isLatest)
  }

  private async runExamples(isLatest: () => boolean): Promise<void> {
    const examples = await this.app.ask('workshopExamples', { ruleset: this.ruleset })
    if (!examples || !isLatest()) return
    this.examples.value = examples
    this.examplesSettled.value = this.errors.value.length === 0
  }
}

const KEY: InjectionKey<Session> = Symbol('session')

export function provideSession(ruleset: string): Session {
  const session = new Session(ruleset)
  provide(KEY, session)
  return session
}

export const useSession = (): Session => inject(KEY)!
