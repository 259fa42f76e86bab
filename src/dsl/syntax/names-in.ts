import type { Place } from '../problem'
import type { Written, WrittenDeclaration } from './tree'

/** The names in some declarations, leaving out those in the blanks of texts. */
export interface NamesIn {
  all: Set<string>
  /** Those that are given a meaning there. */
  given: Set<string>
}

type Node = Record<string, unknown>

const isNode = (value: unknown): value is Node => typeof value === 'object' && value !== null

/** A quoted text is shorter than its place, by its quotes. */
const isName = (node: object): node is Written =>
  'text' in node && 'at' in node && (node.text as string).length === (node.at as Place).end - (node.at as Place).start

/** The places of a tree where spellings are stated, or only a unit of time can stand. */
const staysAsWritten = (node: Node, key: string): boolean =>
  key === 'spellings' ||
  (key === 'unit' && node.kind === 'span') ||
  (key === 'names' && (node.keyword === 'renamed' || node.keyword === 'writtenIn'))

const GIVERS = ['parameters', 'offers', 'members']

/** Whether the names under `key` are given their meaning there. `under` is the key that the node itself is under. */
function gives(node: Node, key: string, under: string): boolean {
  if (key === 'variable' || key === 'colour' || (key === 'words' && under === 'faces')) return true
  if (key === 'names') return node.keyword === 'cannot'
  if (key === 'settings') return node.keyword === 'choice'
  if (key !== 'name') return false
  return (
    GIVERS.includes(under) ||
    node.verb === null ||
    node.keyword === 'let' ||
    ['let', 'ask', 'given'].includes(node.kind as string)
  )
}

function collect(node: Node, under: string, isGiven: boolean, found: NamesIn): void {
  const name = node.kind === 'name' ? (node.name as string) : isName(node) ? node.text : null
  if (name !== null) {
    for (const word of name.split('.')) found.all.add(word)
    if (isGiven) found.given.add(name)
    return
  }
  for (const key in node) {
    const value = node[key]
    if (!isNode(value) || key === 'at' || key === 'whole' || staysAsWritten(node, key)) continue
    if (Array.isArray(node)) collect(value, under, isGiven, found)
    else collect(value, key, gives(node, key, under) || (isGiven && key === 'name'), found)
  }
}

const known = new WeakMap<object, NamesIn>()

/** Worked out once for each tree, since an edit leaves most files as they were. */
export function namesIn(tree: WrittenDeclaration | readonly WrittenDeclaration[]): NamesIn {
  let found = known.get(tree)
  if (!found) {
    known.set(tree, (found = { all: new Set(), given: new Set() }))
    collect(tree as unknown as Node, '', false, found)
  }
  return found
}

/** A tree and all that is in it, less the places. */
export function nodesIn(tree: object, found: Node[] = []): Node[] {
  const node = tree as Node
  found.push(node)
  for (const key in node) if (key !== 'at' && key !== 'whole' && isNode(node[key])) nodesIn(node[key], found)
  return found
}

/** A copy of a tree with each name spelt anew. Places stay those of the text. */
export function withNames<Tree extends object>(tree: Tree, respell: (name: string) => string): Tree {
  const node = tree as Node
  if (Array.isArray(tree)) return tree.map((one: unknown) => (isNode(one) ? withNames(one, respell) : one)) as Tree
  if (node.kind === 'name') return { ...tree, name: respell(node.name as string) }
  if (isName(tree)) return { ...tree, text: tree.text.split('.').map(respell).join('.') }
  const copy = { ...node }
  for (const [key, value] of Object.entries(node))
    if (isNode(value) && key !== 'at' && key !== 'whole' && !staysAsWritten(node, key))
      copy[key] = withNames(value, respell)
  return copy as Tree
}
