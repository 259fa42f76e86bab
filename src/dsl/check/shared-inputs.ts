import { declarationMessages as messages } from '../../messages/declarations'
import { nameMessages } from '../../messages/names'
import type { Written, WrittenDeclaration } from '../syntax/tree'
import type { Checker } from './checker'

export const isOnlyAName = ({
  keyword,
  name,
  label,
  type,
  value,
  min,
  max,
  clauses,
  parameters,
}: WrittenDeclaration): boolean =>
  keyword === 'input' && name !== null && !(label ?? type ?? value ?? min ?? max ?? parameters) && clauses.length === 0

/** An input declared outside any action is written into each action that names it with a bare `input NAME`. */
export function withSharedInputs(checker: Checker, declarations: WrittenDeclaration[]): WrittenDeclaration[] {
  const shared = new Map<string, WrittenDeclaration & { name: Written }>()
  const used = new Set<WrittenDeclaration>()
  const isShared = ({ keyword, name }: WrittenDeclaration): boolean => keyword === 'input' && name !== null
  for (const input of declarations) {
    const { keyword, name } = input
    if (keyword !== 'input' || !name) continue
    if (shared.has(name.text)) checker.report(name.at, nameMessages.listedTwice(name.text))
    else shared.set(name.text, { ...input, name })
  }
  const resolve = (member: WrittenDeclaration): WrittenDeclaration => {
    const input = member.name && isOnlyAName(member) ? checker.lookUp(shared, member.name) : undefined
    if (!input) return member
    used.add(input)
    return { ...input, name: member.name }
  }
  const within = (one: WrittenDeclaration): WrittenDeclaration =>
    one.members.length === 0 ? one : { ...one, members: one.members.map(one.keyword === 'action' ? resolve : within) }
  const rest = declarations.filter((one) => !isShared(one)).map(within)
  for (const [id, input] of shared)
    if (!used.has(input) && checker.isInLastLayer(input.at)) checker.unknown(input.name, messages.inputUnused(id), [])
  return rest
}
