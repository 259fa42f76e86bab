import { isUtf8 } from 'node:buffer'
import { z } from 'zod'
import { apply } from '../../campaign/apply'
import { newCampaign, type Campaign, type Context } from '../../campaign/campaign'
import { fitsOption } from '../../campaign/rule-changes/stored-values'
import { seededFaces } from '../../dsl/dice/random'
import { LIMITS } from '../../dsl/limits'
import type { Ruleset } from '../../dsl/ruleset'
import { requireName } from '../../engine/characters'
import { importOfParty, type Travellers } from '../../import/characters'
import { IMPORT_LIMITS } from '../../import/limits'
import { campaignMessages } from '../../messages/campaign'
import { refuse } from '../../messages/outcome'
import type { Language } from '../../messages/text'
import { transferMessages as messages } from '../../messages/transfer'
import { addCampaign } from '../adopt'
import { toJson } from '../json'
import { hashOfRules, RuleCopies, rulesetOf, type RuleCopy } from '../rule-copies'
import { characterSchema, storedSchema } from '../schemas/world'
import { envelope, givenRulesSchema, openEnvelope, requirePart, writeOut } from './envelope'

export const CHARACTER_EXTENSION = 'shirma-character'

const sheet = characterSchema.refine(({ notes, gone }) => notes.length <= LIMITS.note && !gone)

const travellersSchema: z.ZodType<Travellers> = z.object({
  templates: z.boolean(),
  clock: z.int(),
  options: z.map(z.string(), storedSchema),
  characters: z.array(z.object({ sheet, hidden: z.boolean(), seen: sheet.optional() })).min(1),
})

/** Characters, or the GM's own templates, with the rules that they were made under. */
export interface CharacterFile {
  travellers: Travellers
  copy: RuleCopy
  digest: string
  ruleset: Ruleset
}

export const writeCharacterFile = (path: string, travellers: Travellers, rules: RuleCopy): void =>
  writeOut(path, 'character', [toJson({ ...envelope('character'), ...travellers, rules })])

export function readCharacterFile(file: string, bytes: Uint8Array): CharacterFile {
  const contents = openEnvelope(file, new TextDecoder().decode(bytes), 'character')
  if (!isUtf8(bytes)) refuse(messages.damaged(file))
  const travellers = requirePart(file, messages.sheets, travellersSchema, contents)
  const most = travellers.templates ? IMPORT_LIMITS.templates : LIMITS.combatants
  if (travellers.characters.length > most) refuse(messages.tooMany(most))
  const copy = requirePart(file, messages.rules, z.object({ rules: givenRulesSchema }), contents).rules
  return { travellers, copy, digest: hashOfRules(copy), ruleset: rulesetOf(copy) }
}

/** An empty campaign like the one that they came from, with its rules, house rules and time, and named after them. */
export function blankTable(
  { travellers, digest, ruleset }: CharacterFile,
  language: Language,
): { context: Context; campaign: Campaign } {
  const { clock, options, characters } = travellers
  const blank = newCampaign(
    requireName(characters.length > 1 ? ruleset.title[language] : characters[0]!.sheet.name),
    digest,
  )
  const fitting = new Map([...options].filter(([id, value]) => fitsOption(ruleset, id, value)))
  const campaign = { ...blank, state: { ...blank.state, world: { ...blank.state.world, clock, options: fitting } } }
  const entry = (): never => refuse(campaignMessages.noEntry)
  return {
    campaign,
    context: {
      ruleset,
      rulesetOf: () => ruleset,
      language,
      entry,
      faces: seededFaces(0),
      now: () => new Date().toISOString(),
    },
  }
}

/** Starts a campaign by the file's own rules, with its characters in it, and gives its id. */
export function campaignFor(parent: string, file: CharacterFile, language: Language): string {
  const blank = blankTable(file, language)
  const to = file.travellers.templates ? 'templates' : 'cast'
  const { campaign, entry } = apply(
    blank.context,
    blank.campaign,
    importOfParty(blank.context, blank.campaign, file, to),
  )
  return addCampaign(parent, (files) => {
    new RuleCopies(files).add(file.copy)
    return { game: file.ruleset.title, campaign, parts: [], tail: [entry!] }
  })
}
