import { declarationMessages as messages } from '../../messages/declarations'
import type { Routine } from '../program'
import type { Stat } from '../ruleset'
import type { Checker } from './checker'

type Node = Routine | Stat

const isStat = (node: Node): node is Stat => 'modifiers' in node

/** Reports each stat whose value depends on itself, through formulas or modifiers. */
export function reportCycles(checker: Checker): void {
  const neighbours = (node: Node): Node[] =>
    isStat(node)
      ? [node.formula, ...node.modifiers.flatMap(({ amount, when }) => [amount, when])].filter(
          (routine) => routine !== null,
        )
      : [...(checker.uses.get(node) ?? [])]
  const states = new Map<Node, 'open' | 'done'>()
  for (const start of checker.ruleset.stats.values()) {
    if (states.has(start)) continue
    // A path of its own, since a long chain of stats would overflow the call stack.
    const path: { node: Node; rest: Node[] }[] = [{ node: start, rest: neighbours(start) }]
    states.set(start, 'open')
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const next = top.rest.pop()
      if (!next) states.set(path.pop()!.node, 'done')
      else if (states.get(next) === 'open') {
        const loop = path
          .slice(path.findIndex(({ node }) => node === next))
          .map(({ node }) => (isStat(node) ? node.id : node.name))
        const names = loop.filter((name, index) => name !== loop[index - 1])
        const at = isStat(top.node) ? (next as Routine).at : top.node.at
        checker.report(at, messages.cycle([...names, names[0]!]))
      } else if (!states.has(next)) {
        states.set(next, 'open')
        path.push({ node: next, rest: neighbours(next) })
      }
    }
  }
}
