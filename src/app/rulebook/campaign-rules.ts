import { z } from 'zod'
import type { ExampleUpdate } from '../../analysis/example-updates'
import { HouseRuleEditor, ruleEditSchema } from '../../analysis/house-rules/edits'
import {
  contradictedExamples,
  placeInHouseRules,
  takenBack,
  withExampleUpdates,
  withHouseRule,
  withText,
} from '../../analysis/house-rules/files'
import type { CampaignStore } from '../../disk/campaign-store'
import { FormChanges } from '../../disk/form-changes'
import { houseRulesFolder, readHouseRules, writeHouseRules } from '../../disk/house-rules'
import { readPutOff, writePutOff } from '../../disk/put-off'
import { hashOfRules, type RuleCopy } from '../../disk/rule-copies'
import { gatherRules, sourcesDiffer, type Gathered, type Picking } from '../../disk/rule-sources'
import { loadAndRehearse, type LayerText } from '../../disk/rulesets'
import { pathInLayer, type RuleFile } from '../../dsl/layers'
import { unloaded } from '../../dsl/load'
import { errorsAmong, type Place } from '../../dsl/problem'
import {
  declarationsIn,
  filesOf,
  HOUSE_RULES,
  isSameText,
  keyOfPart,
  ruleTextOf,
  textAt,
  withoutHouseRules,
  type RuleText,
} from '../../dsl/rewrite/rule-text'
import { formMessages } from '../../messages/forms'
import { attempt, refuse } from '../../messages/outcome'
import { rulebookMessages as messages } from '../../messages/rulebook'
import type { Language, Localised } from '../../messages/text'
import type { App } from '../app'

/** Somewhere that the workshop can open. */
export interface RulePlace {
  ruleset: string
  file: string
  line: number
}

/** How the rules to be taken up differ from those on the disk. Nothing is written until they are applied. */
export const proposalSchema = z.strictObject({
  /** In place of the present ones. */
  addOns: z.array(z.string()).optional(),
  /** The keys of house rules. */
  takeBack: z.array(z.string()).optional(),
  /** What a form asks for. */
  edit: ruleEditSchema.optional(),
  /** The folder of a copy of the game, to play by from now on. */
  game: z.string().optional(),
  /** Leaves out what has changed in the folders of the game and its add-ons. */
  asPlayed: z.boolean().optional(),
  /** Where each thing that the rules no longer name goes; null keeps it aside. */
  moves: z.array(z.tuple([z.string(), z.string().nullable()])),
})

export type Proposal = z.infer<typeof proposalSchema>

/** Rules that the campaign might take up. */
export interface CandidateRules extends RuleText, Pick<Gathered, 'copy' | 'sources'> {
  digest: string
}

/** Keeps the last thing worked out, for as long as it is asked for by the same key. */
function latest<Value>(): (key: string, work: () => Value) => Value {
  let last: { key: string; value: Value } | null = null
  return (key, work) => (last = last?.key === key ? last : { key, value: work() }).value
}

/** The open campaign's rules: those that it plays by, and those that their folders now hold. */
export class CampaignRules {
  private readonly played = latest<RuleText>()
  private readonly written = latest<RuleText>()
  private readonly past = latest<RuleText>()
  private readonly compiled = latest<RuleText>()
  private readonly contradictions = latest<ExampleUpdate[]>()
  private putOffDigest: string | null
  private lastSeen: string
  readonly formChanges: FormChanges

  constructor(
    private readonly store: CampaignStore,
    private readonly app: Pick<App, 'folders' | 'language'>,
  ) {
    this.putOffDigest = readPutOff(store.folder)
    this.lastSeen = this.digest
    this.formChanges = new FormChanges(store.folder)
  }

  get digest(): string {
    return this.store.campaign.state.rules
  }

  get copy(): RuleCopy {
    return this.store.rules.read(this.digest)
  }

  get inPlay(): RuleText {
    const { files } = this.copy
    return this.played(this.digest, () => ruleTextOf(files))
  }

  /** Any that the campaign has played by. */
  playedBy(digest: string): RuleText {
    const { files } = this.store.rules.read(digest)
    return digest === this.digest ? this.inPlay : this.past(digest, () => ruleTextOf(files))
  }

  /** What the heading of house rules extends. */
  get gameName(): string {
    return this.inPlay.layers[0]!.identity ?? this.copy.ruleset
  }

  /** The rules in play, with the house rules as their folder has them. */
  get withHouseFolder(): RuleFile[] {
    return [...withoutHouseRules(this.copy.files), ...this.houseRules().files]
  }

  /** The same, checked. It refuses if they have errors. */
  asWritten(): RuleText {
    const files = this.withHouseFolder
    const rules = this.houseRulesDiffer ? this.written(hashOfRules({ files }), () => ruleTextOf(files)) : this.inPlay
    return rules.ruleset ? rules : refuse(formMessages.mendFirst)
  }

  private get beginning(): { game: string; language: Language } {
    return { game: this.gameName, language: this.app.language }
  }

  get houseFolder(): string {
    return houseRulesFolder(this.store.folder)
  }

  houseRules(): LayerText {
    return readHouseRules(this.store.folder, this.copy)
  }

  /** The house rules' folder follows undo, unless that would take out something that was typed there. */
  followUndo(): void {
    const { lastSeen, digest, formChanges, store } = this
    if (lastSeen === digest) return
    this.lastSeen = digest
    const houseOf = (rules: string): RuleFile[] => filesOf(store.rules.read(rules).files, HOUSE_RULES)
    if (!isSameText(readHouseRules(store.folder, store.rules.read(lastSeen)).files, houseOf(lastSeen))) return
    const texts = (files: RuleFile[]): string[] =>
      files.flatMap((file) => declarationsIn(file)).map(({ declaration }) => textAt(files, declaration.whole))
    const typed = formChanges.lineOf(lastSeen).at(-1)!
    const present = new Set(texts(houseOf(digest)))
    const losesNothing =
      formChanges.lineOf(digest).at(-1) === typed || texts(houseOf(typed)).every((text) => present.has(text))
    attempt(() => writeHouseRules(store.folder, houseOf(losesNothing ? digest : typed)))
  }

  gather(picking?: Picking): Gathered {
    return gatherRules(this.app.folders, this.copy, picking)
  }

  get sourcesDiffer(): boolean {
    return sourcesDiffer(this.app.folders, this.copy)
  }

  get houseRulesDiffer(): boolean {
    const { files, problems } = this.houseRules()
    return errorsAmong(problems).length > 0 || !isSameText(files, filesOf(this.copy.files, HOUSE_RULES))
  }

  private candidateFrom({ copy, sources, problems }: Omit<Gathered, 'listed'>): CandidateRules {
    const { files } = copy
    const digest = hashOfRules(copy)
    const unread = errorsAmong(problems)
    const loaded =
      unread.length > 0
        ? { files, ...unloaded(unread) }
        : digest === this.digest
          ? this.inPlay
          : this.compiled(`${this.digest} ${digest}`, () => ({ files, ...loadAndRehearse(files, this.copy.files) }))
    return { ...loaded, copy, sources, digest }
  }

  /** Null when there is nothing new, which takes no parsing to find out. */
  candidate({ takeBack, edit, ...picking }: Omit<Proposal, 'moves'> = {}): CandidateRules | null {
    if (edit) {
      const files = new HouseRuleEditor(this.asWritten(), this.gameName, this.app.language).filesAfter(edit)
      return this.candidateFrom({ copy: { ...this.copy, files }, sources: this.gather().sources, problems: [] })
    }
    if (!takeBack && !picking.addOns && !picking.game && !this.houseRulesDiffer && !this.sourcesDiffer) return null
    const [gathered, house] = [this.gather(picking), this.houseRules()]
    const all = [...gathered.copy.files, ...house.files]
    const copy = { ...gathered.copy, files: takeBack ? takenBack(all, takeBack) : all }
    const problems = [...gathered.problems, ...house.problems]
    const isNew = takeBack !== undefined || hashOfRules(copy) !== this.digest || errorsAmong(problems).length > 0
    return isNew ? this.candidateFrom({ ...gathered, copy, problems }) : null
  }

  contradictedBy(candidate: CandidateRules): ExampleUpdate[] {
    return this.contradictions(`${candidate.digest} ${this.app.language}`, () =>
      contradictedExamples(candidate, this.app.language),
    )
  }

  withExamplesUpdated(candidate: CandidateRules): CandidateRules {
    const files = withExampleUpdates(candidate.files, this.contradictedBy(candidate), this.beginning)
    return this.candidateFrom({ ...candidate, copy: { ...candidate.copy, files }, problems: [] })
  }

  /** Stores the text, with the house rules' folder to match, and gives its digest. */
  keep({ copy, ruleset }: CandidateRules): string {
    const house = filesOf(copy.files, HOUSE_RULES)
    if (!isSameText(house, this.houseRules().files)) writeHouseRules(this.store.folder, house)
    return (this.lastSeen = this.store.rules.add(copy, ruleset!))
  }

  isPutOff({ digest }: CandidateRules): boolean {
    return digest === this.putOffDigest
  }

  putOff({ digest }: CandidateRules): void {
    this.putOffDigest = digest
    writePutOff(this.store.folder, digest)
  }

  /** Where the workshop finds a place in some rules. Null if its folder is gone. */
  placeOf({ file, line }: Place, sources: Gathered['sources']): RulePlace | null {
    const addOn = [HOUSE_RULES, ...sources.keys()].find((id) => id !== null && file.startsWith(`+${id}/`)) ?? null
    const folder = addOn === HOUSE_RULES ? this.houseFolder : sources.get(addOn)?.folder
    return folder ? { ruleset: folder, file: pathInLayer({ name: file, addOn: addOn ?? undefined }), line } : null
  }

  /** Copies a part into the house rules, unless it is there already. Play goes on as before until they are applied. */
  houseRule(key: string): RulePlace {
    const [{ inPlay }, files] = [this, this.withHouseFolder]
    const part = inPlay.parts.find((one) => keyOfPart(one) === key)
    const at = placeInHouseRules(files, key, part)
    return this.write(
      at ? { files, at } : withHouseRule(files, inPlay, part ?? refuse(messages.noSuchRule), this.beginning),
    )
  }

  /** Adds some text to a file of the house rules. Play goes on as before until they are applied. */
  append(stem: Localised, text: string): RulePlace {
    return this.write(withText(this.withHouseFolder, stem, text, this.beginning))
  }

  private write({ files, at }: { files: RuleFile[]; at: Place }): RulePlace {
    writeHouseRules(this.store.folder, filesOf(files, HOUSE_RULES))
    return this.placeOf(at, new Map())!
  }
}
