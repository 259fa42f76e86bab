import { nameMessages } from '../../messages/names'
import { declarationMessages as messages } from '../../messages/declarations'
import type { Declaration } from '../syntax/tree'
import type { Checker } from './checker'

const isOnlyAName = ({ keyword, name, label, type, value, min, max, clauses, parameters }: Declaration): boolean =>
  keyword === 'input' && name !== null && !(label ?? type ?? value ?? min ?? max ?? parameters) && clauses.length === 0

/** An input declared outside any action is written into each action that names it with a bare `input NAME`. */
export function withSharedInputs(checker: Checker, declarations: Declaration[]): Declaration[] {
  const shared = new Map<string, Declaration>()
  const used = new Set<Declaration>()
  const isShared = ({ keyword, name }: Declaration): boolean => keyword === 'input' && name !== null
  for (const input of declarations.filter(isShared)) {
    if (shared.has(input.name!.text)) checker.report(input.name!.at, nameMessages.listedTwice(input.name!.text))
    else shared.set(input.name!.text, input)
  }
  const resolve = (member: Declaration): Declaration => {
    const input = isOnlyAName(member) ? shared.get(member.name!.text) : undefined
    if (!input) return member
    used.add(input)
    return { ...input, name: member.name }
  }
  const rest = declarations
    .filter((one) => !isShared(one))
    .map((one) => (one.keyword === 'action' ? { ...one, members: one.members.map(resolve) } : one))
  for (const [id, input] of shared)
    if (!used.has(input) && checker.isInLastLayer(input.at)) checker.unknown(input.name!, messages.inputUnused(id), [])
  return rest
}
