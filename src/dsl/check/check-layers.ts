import { declarationMessages as messages } from '../../messages/declarations'
import { nameMessages } from '../../messages/names'
import { Ledger } from '../add-ons/ledger'
import type { RulePart } from '../layers'
import type { RulebookPage } from '../pages'
import { Spellings } from '../spellings'
import { shortName } from '../typed-names'
import { checkAction } from './actions'
import { Exhausted } from './allowance'
import { signatureOf } from './callables'
import { checkCard } from './card'
import { Checker, type ParsedLayer } from './checker'
import { clausesOf, withItsShape } from './clauses'
import { reportCycles } from './cycles'
import { declareDeck } from './decks'
import { ofKeyword, type Declaration, type DeclarationOf } from './declaration'
import { declareNames, withoutRepeats } from './declare'
import { declareColours, declareDie } from './dice'
import { checkDemo, declareExample } from './examples'
import { checkHeading, nameLayer } from './headings'
import { checkFeature, checkMark, checkTrigger, declareFeature, reportIdleBans } from './marks'
import type { NameNotes } from './name-notes'
import { checkPages } from './pages'
import { declareQuestions } from './questions'
import { checkReader } from './readers'
import { checkSetup, checkValues, stillThere } from './setups'
import { withSharedInputs } from './shared-inputs'
import { checkSheet, declareTypedNames } from './sheet'
import { checkTactic } from './tactics'
import { checkTurns } from './turns'

interface CheckedLayers {
  checker: Checker
  parts: RulePart[]
  pages: RulebookPage[]
}

function checkAliases(checker: Checker, declaration: DeclarationOf<'translation'>): void {
  const { aliases, actions, kinds, decks } = checker.ruleset
  const owned = [...actions].map(([id, action]) => [shortName(id), action] as const)
  const cards = [...decks.values()].flatMap((deck) => [...deck.cards])
  const members = [...checker.choices.values()].flatMap((choice) => [...choice.members])
  const known = new Map<string, unknown>([...members, ...cards, ...kinds, ...owned, ...checker.names, ...actions])
  for (const { names, quoted } of clausesOf(declaration, 'alias'))
    for (const name of names) {
      if (checker.isGone(known, name) || !checker.find(known, name, nameMessages.anything)) continue
      // It is said of every action of that name, whatever brings it.
      for (const id of new Set([name.text, ...[...actions.keys()].filter((one) => shortName(one) === name.text)]))
        aliases.set(id, [...(aliases.get(id) ?? []), quoted.text])
    }
}

function checkBodies(checker: Checker, declarations: Declaration[]): void {
  const { ruleset } = checker
  const each = <Keyword extends Declaration['keyword']>(
    keywords: Keyword[],
    work: (checker: Checker, declaration: DeclarationOf<Keyword>) => void,
  ): void => ofKeyword(declarations, ...keywords).forEach((declaration) => work(checker, declaration))
  checkSheet(checker, declarations)
  for (const callable of checker.callables.values()) signatureOf(checker, callable, callable.declaration.at)
  // In one pass, since hooks run in the order that they are written in.
  each(['trait', 'condition', 'trigger', 'item', 'kind', 'thing', 'template'], (_, declaration) => {
    const feature = checker.features.get(declaration)
    if (declaration.keyword === 'trigger') checkTrigger(checker, declaration)
    else if (declaration.keyword === 'trait' || declaration.keyword === 'condition') checkMark(checker, declaration)
    else if (feature) checkFeature(checker, feature, declaration.clauses)
  })
  each(['action'], checkAction)
  each(['tactic'], checkTactic)
  each(['turns'], checkTurns)
  each(['card'], checkCard)
  each(['item'], (_, { name, settings }) => {
    const item = ruleset.items.get(name.text)
    if (item) item.values = checkValues(checker, ruleset.kinds.get(item.kind)!.fields, settings, 'field')
  })
  each(['template'], (_, { name, settings, at }) => {
    ruleset.templates.get(name.text)!.setup = { ...checkSetup(checker, stillThere(checker, settings), null), at }
  })
  each(['reader'], checkReader)
  each(['demo'], checkDemo)
  each(['example'], declareExample)
  each(['translation'], checkAliases)
  for (const work of checker.postponed.splice(0)) work()
}

function checkRules(checker: Checker, merged: Declaration[], gameHasSides: boolean): void {
  const declarations = withoutRepeats(checker, merged)
  declareNames(checker, declarations, gameHasSides)
  declareQuestions(checker, declarations)
  for (const die of ofKeyword(declarations, 'die')) declareDie(checker, die)
  for (const deck of ofKeyword(declarations, 'deck')) declareDeck(checker, deck)
  declareColours(checker, declarations)
  declareTypedNames(checker, declarations)
  for (const bringer of ofKeyword(declarations, 'item', 'kind', 'thing', 'template')) declareFeature(checker, bringer)
  checkBodies(checker, declarations)
  reportCycles(checker)
  if (checker.isSound()) {
    checker.translations.reportUnused()
    reportIdleBans(checker, declarations)
  }
}

function checkAll(checker: Checker, parsed: ParsedLayer[]): Pick<CheckedLayers, 'parts' | 'pages'> {
  const layers = checker.layers.map((layer, index) => {
    const { files } = parsed[index]!
    const all = files.flatMap(({ declarations }) => declarations)
    const rest = all.filter(({ keyword }) => keyword !== 'ruleset')
    return { layer, rest, ...checkHeading(checker, layer, all, files[0]?.name ?? '') }
  })
  if (!layers.every(({ readable }) => readable)) return { parts: [], pages: [] }
  const ledger = new Ledger(checker)
  for (const { layer, rest } of layers) ledger.apply(layer.addOn, rest)
  for (const [name, at] of ledger.removals()) checker.removals.set(name, at)
  const merged = withSharedInputs(checker, ledger.declarations()).flatMap((one) => withItsShape(checker, one) ?? [])
  for (const translation of ofKeyword(merged, 'translation')) checker.translations.add(translation)
  for (const { layer, heading } of layers) if (heading) nameLayer(checker, layer, heading)
  checkRules(
    checker,
    merged,
    layers[0]!.rest.some(({ keyword }) => keyword === 'side'),
  )
  const parts = ledger.parts()
  const pages = checkPages(checker, parts)
  for (const work of checker.postponed) work()
  return { parts, pages }
}

/** Applies the add-ons, and resolves every name and type. Declarations may come in any order, in any file. */
export function checkLayers(
  written: ParsedLayer[],
  indexOf?: (layers: ParsedLayer[], spellings: Spellings) => NameNotes,
): CheckedLayers {
  const spellings = new Spellings(written)
  const parsed = spellings.respelt()
  const checker = new Checker(parsed, spellings, signatureOf, indexOf?.(parsed, spellings) ?? null)
  Object.assign(checker.ruleset, { translatedNames: spellings.translated, renamed: spellings.renamed })
  try {
    const checked = checkAll(checker, parsed)
    // A declaration with a mistake in it may give the name that seems to be missing.
    checker.problems.push(...spellings.problems.filter(({ severity }) => severity === 'error' || checker.isSound()))
    return { checker, ...checked }
  } catch (error) {
    if (!(error instanceof Exhausted)) throw error
    checker.report([...checker.uses.keys()].at(-1)?.at ?? checker.ruleset.at, messages.tooTangled)
    return { checker, parts: [], pages: [] }
  }
}
