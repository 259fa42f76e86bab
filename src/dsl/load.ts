import { declarationMessages as messages } from '../messages/declarations'
import { syntaxMessages } from '../messages/syntax'
import { checkLayers } from './check/check-layers'
import type { ParsedLayer } from './check/checker'
import { clauseOf } from './check/clauses'
import { guardAnswers } from './check/secret-answers'
import { plainText } from './check/translations'
import { reportStaleOrder } from './check/turns'
import { compile } from './compile/compile'
import type { Clash, RuleFile, RuleLayer, RulePart } from './layers'
import { LIMITS } from './limits'
import { OWN_KINDS_TEXT } from './own-kinds'
import type { RulebookPage } from './pages'
import { errorAt, startOfFile, type Place, type Problem } from './problem'
import type { Ruleset, ItemKind } from './ruleset'
import { Spellings } from './spellings'
import { parseFile } from './syntax/parse'

/** `ruleset` is null if any problem is an error. The rest is told as far as it could be read. */
export interface Loaded {
  ruleset: Ruleset | null
  problems: Problem[]
  layers: RuleLayer[]
  parts: RulePart[]
  pages: RulebookPage[]
  clashes: Clash[]
}

export const unloaded = (problems: Problem[]): Loaded => ({
  ruleset: null,
  problems,
  layers: [],
  parts: [],
  pages: [],
  clashes: [],
})

export const byPlace = ({ at: a }: Problem, { at: b }: Problem): number =>
  a.file.localeCompare(b.file) || a.line - b.line || a.column - b.column

/** The text that every place counts its offsets in. */
export const uniformText = (text: string): string => text.normalize('NFC').replace(/\r\n?|[\u2028\u2029\u0085]/g, '\n')

/** The game's own files come first, wherever they stand in the list. */
export function byLayer(files: readonly RuleFile[]): Map<string | null, RuleFile[]> {
  const layers = new Map<string | null, RuleFile[]>([[null, []]])
  for (const file of files) if (!layers.get(file.addOn ?? null)?.push(file)) layers.set(file.addOn!, [file])
  return layers
}

const parseLayers = (layers: Map<string | null, RuleFile[]>): ParsedLayer[] =>
  [...layers].map(([addOn, files]) => ({
    addOn,
    files: [...new Map(files.map(({ name, text }) => [name, uniformText(text)]))].map(([name, text]) => ({
      name,
      text,
      ...parseFile(name, text),
    })),
  }))

export const spellingsFor = (files: readonly RuleFile[]): Spellings => new Spellings(parseLayers(byLayer(files)))

function load(layers: Map<string | null, RuleFile[]>, isExcused: (file: string) => boolean): Loaded {
  const read = parseLayers(layers)
  const { checker, parts, pages } = checkLayers(read)
  const mistakes = read.flatMap(({ files }) => files.flatMap(({ problems }) => problems))
  for (const problem of checker.problems)
    if (problem.tightened && isExcused(problem.at.file)) problem.severity = 'warning'
  const runs = [...mistakes, ...checker.problems].every(({ severity }) => severity === 'warning')
  if (runs) {
    guardAnswers(checker.ruleset, checker.checked)
    checker.checked.forEach(compile)
    reportStaleOrder(checker)
  }
  const problems = [...mistakes, ...checker.problems].sort(byPlace)
  return {
    problems,
    parts,
    pages,
    layers: checker.layers,
    clashes: checker.clashes,
    ruleset: runs ? checker.ruleset : null,
  }
}

let ownKinds: ItemKind[] | undefined

/** They join a game after its check, so that its own names are all free. */
function withOwnKinds(loaded: Loaded): Loaded {
  if (!loaded.ruleset) return loaded
  ownKinds ??= [
    ...load(byLayer([{ name: 'own.rules', text: OWN_KINDS_TEXT }]), () => false).ruleset!.kinds.values(),
  ].map((kind) => ({ ...kind, id: `own.${kind.id}` }))
  for (const kind of ownKinds) loaded.ruleset.kinds.set(kind.id, kind)
  return loaded
}

/**
 * Reads, checks and compiles the files of a game and its add-ons. It never throws, whatever they hold. `lenient` is for
 * a campaign's own copy, which a check that has since been made stricter must not stop. With `played`, that holds
 * only for the files that are as they stand there.
 */
export function loadRuleset(
  files: readonly RuleFile[],
  { lenient = false, played = [] }: { lenient?: boolean; played?: readonly RuleFile[] } = {},
): Loaded {
  const failure = (file: string, message: Problem['message']): Loaded => unloaded([errorAt(startOfFile(file), message)])
  const layers = byLayer(files)
  const oneTooMany = [...layers.values()].find(({ length }) => length > LIMITS.files)?.[LIMITS.files]
  const large = files.find(({ text }) => text.length > LIMITS.fileBytes)
  if (oneTooMany) return failure(oneTooMany.name, messages.tooManyFiles(LIMITS.files))
  if (large) return failure(large.name, messages.fileTooLarge)
  try {
    const textIn = (all: readonly RuleFile[], file: string): string | undefined =>
      all.find(({ name }) => name === file)?.text
    return withOwnKinds(load(layers, (file) => lenient || textIn(played, file) === textIn(files, file)))
  } catch (error) {
    // Each kind of nesting is limited on its own; all of them at their limits together can still fill the stack.
    if (error instanceof RangeError) return failure(files[0]!.name, syntaxMessages.tooDeep(LIMITS.nesting))
    throw error
  }
}

/** What one folder's files call themselves, unchecked. */
export interface Heading {
  title: string | null
  identity: string | null
  extends: string | null
  at: Place
}

export function headingOf(files: readonly RuleFile[]): Heading {
  for (const { name, text } of files) {
    if (text.length > LIMITS.fileBytes || !/ruleset|игра/.test(text)) continue
    const heading = parseFile(name, uniformText(text)).declarations.find(({ keyword }) => keyword === 'ruleset')
    const [base, identity] = (['extends', 'identity'] as const).map(
      (keyword) => heading && clauseOf(heading, keyword)?.quoted,
    )
    if (heading)
      return {
        title: heading.label && plainText(heading.label),
        identity: identity ? plainText(identity) : null,
        extends: base ? plainText(base) : null,
        at: (base ?? heading).at,
      }
  }
  return { title: null, identity: null, extends: null, at: startOfFile(files[0]?.name ?? '') }
}
