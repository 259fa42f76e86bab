import type { RandomTable } from '../campaign/command'
import { fold } from '../messages/suggestion'
import { blocksOf, descendants, diceOfButton, isForGm, levelOf, textOf, type Block, type PageNode } from './markdown'
import { findPath, nameOf, type Notebook } from './notebook'

interface Row {
  from: number
  to: number
  nodes: PageNode[]
}

interface DiceTable {
  dice: string
  rows: Row[]
}

const RANGE = /^\s*(\d{1,4})(?:\s*[-–—]\s*(\d{1,4})|(\+))?(?:[.):]?\s+|[.):]?$)/
const NAMED_DICE = /(?<![\p{L}\d])\d{0,2}[dдк](?:\d{1,4}|%)(?:[-+]\d{1,3})?(?![\p{L}\d])/iu
const PLAIN_DICE = /(?<![\p{L}\d])([1-9]\d?[dдк][1-9]\d{0,2}(?:[-+]\d{1,3})?)(?![\p{L}\d])/iu

const childrenOf = (node: PageNode | undefined): PageNode[] => (node && 'children' in node ? node.children : [])

/** On a d100, 00 is 100. */
const numberOf = (digits: string): number => (/^00+$/.test(digits) ? 10 ** digits.length : Number(digits))

function rowOf([first, ...rest]: PageNode[]): Row | null {
  const range = first?.tag === 'text' ? RANGE.exec(first.text) : null
  if (!range) return null
  const nodes: PageNode[] = [{ tag: 'text', text: textOf(first!).slice(range[0].length) }, ...rest]
  return { from: numberOf(range[1]!), to: range[3] ? 9999 : numberOf(range[2] ?? range[1]!), nodes }
}

/** Its rows have to follow on. With no dice named, they have to be those of one die, or of some d6. */
function tableOf(head: string, found: (Row | null)[]): DiceTable | null {
  const rows = found.filter((row) => row !== null)
  const follows = rows.every(({ from, to }, place) => from <= to && (place === 0 || from > rows[place - 1]!.to))
  if (rows.length < 2 || rows.length < found.length || !follows) return null
  const named = NAMED_DICE.exec(head)?.[0]
  if (named) return { dice: named, rows }
  const [low, high] = [rows[0]!.from, rows.at(-1)!.to]
  const isWhole = rows.every(({ from }, place) => place === 0 || from === rows[place - 1]!.to + 1)
  if (!isWhole || high === 9999) return null
  return low === 1 ? { dice: `1d${high}`, rows } : high === 6 * low ? { dice: `${low}d6`, rows } : null
}

function linesOf(nodes: PageNode[]): PageNode[][] {
  const lines: PageNode[][] = [[]]
  for (const node of nodes)
    if (node.tag === 'br') lines.push([])
    else if (node.tag !== 'comment') lines.at(-1)!.push(node)
  return lines.filter((line) => line.length > 0)
}

/** A numbered list, a table with numbers in its first column, or lines that each begin with a number or a range. */
export function diceTableAt(blocks: Block[], place: number): DiceTable | null {
  const { node } = blocks[place]!
  const above = blocks[place - 1] ? textOf(blocks[place - 1]!.node) : ''
  const title = above.length <= 80 ? above : ''
  if (node.tag === 'ol') {
    const rows = node.children.map((item, at) => ({ from: node.start! + at, to: node.start! + at, nodes: [item] }))
    return (
      tableOf(node.start === 1 ? '' : title, rows) ??
      (rows.length > 1 ? { dice: `1d${rows.length}+${node.start! - 1}`, rows } : null)
    )
  }
  if (node.tag === 'table') {
    const [head, body] = node.children.map(childrenOf)
    const rows = (body ?? []).map((row) => {
      const [range, ...cells] = childrenOf(row)
      const apart = cells.flatMap((cell, at): PageNode[] => (at > 0 ? [{ tag: 'text', text: ' — ' }, cell] : [cell]))
      return rowOf([{ tag: 'text', text: `${textOf(range!)} ` }, ...apart])
    })
    return tableOf(`${textOf(childrenOf(head![0])[0]!)} ${title}`, rows)
  }
  if (node.tag !== 'p') return null
  const [first, ...rest] = linesOf(node.children)
  if (!first) return null
  if (rowOf(first)) return tableOf(title, [first, ...rest].map(rowOf))
  return tableOf(`${first.map(textOf).join('')} ${title}`, rest.map(rowOf))
}

/** The table that a page opens with, or that stands right under one of its headings. A line may introduce it. */
function placeOfTable(blocks: Block[], heading: string): number | undefined {
  const isNamed = (block: Block): boolean => levelOf(block) !== null && fold(textOf(block.node)) === fold(heading)
  const start = heading ? blocks.findIndex(isNamed) + 1 : blocks[0] && levelOf(blocks[0]) ? 1 : 0
  if (heading && start === 0) return undefined
  const isIntroduced = blocks[start]?.node.tag === 'p' && textOf(blocks[start].node).length <= 80
  return [start, ...(isIntroduced ? [start + 1] : [])].find((place) => blocks[place] && diceTableAt(blocks, place))
}

function wordsOf(node: PageNode): RandomTable['rows'][number]['words'] {
  if (isForGm(node)) return []
  const dice = diceOfButton(node)
  if (dice) return [{ dice }]
  // Dice in plain words may be a count or a weapon's damage, so they stay beside what they roll.
  if (node.tag === 'text')
    return node.text
      .split(PLAIN_DICE)
      .flatMap((piece, place) => (place % 2 ? [`${piece} (`, { dice: piece }, ')'] : piece))
  return node.tag !== 'br' && 'children' in node ? node.children.flatMap(wordsOf) : [textOf(node)]
}

/** The table at a place in a page, and after it all those that its rows lead to. Empty if there is none. */
export function tablesFrom({ pages }: Notebook, path: string, place: number): RandomTable[] {
  const wanted: [string, number][] = [[path, place]]
  const numbers = new Map([[`${place} ${path}`, 0]])
  const tables: RandomTable[] = []
  for (const [from, at] of wanted) {
    const blocks = blocksOf(pages.get(from)!)
    const table = blocks[at] && diceTableAt(blocks, at)
    if (!table) return []
    const leadsTo = (node: PageNode): number[] => {
      if (node.tag !== 'link') return []
      const to = node.name ? findPath(pages, node.name, from) : from
      if (to === undefined) return []
      const next = placeOfTable(blocksOf(pages.get(to)!), node.heading)
      if (next === undefined) return []
      if (!numbers.has(`${next} ${to}`)) numbers.set(`${next} ${to}`, wanted.push([to, next]) - 1)
      return [numbers.get(`${next} ${to}`)!]
    }
    const heading = blocks.slice(0, at).findLast(levelOf)
    tables.push({
      title: heading ? textOf(heading.node) : nameOf(from),
      dice: table.dice,
      rows: table.rows.map(({ nodes, ...range }) => ({
        ...range,
        words: nodes.flatMap(wordsOf),
        then: nodes.flatMap((node) => [...descendants(node)]).flatMap(leadsTo),
      })),
    })
  }
  return tables
}
