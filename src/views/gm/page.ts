import type { Campaign, Context } from '../../campaign/campaign'
import { allCharacters } from '../../engine/roster'
import { readLine } from '../../import/command-line'
import { fold } from '../../messages/suggestion'
import { diceTableAt } from '../../notebook/dice-tables'
import { linksTo } from '../../notebook/links'
import { blocksOf, descendants, levelOf, textOf, type PageNode } from '../../notebook/markdown'
import { findPath, type Notebook } from '../../notebook/notebook'

/** Where a link or a hit leads. */
export type LinkTarget =
  | { kind: 'page'; id: string; line?: number }
  | { kind: 'character' | 'template' | 'fight' | 'rule'; id: string }
  | { kind: 'entry'; id: number }

/** As much of a rule as it takes to find it. */
export interface ListedRule {
  key: string
  title: string
  name: string
  about: string | null
  source: string
}

export interface PageView {
  path: string
  text: string
  /** `dice` is set on one that can be rolled. */
  blocks: { line: number; node: PageNode; dice: string | null; heading: string | null }[]
  /** By what a link names, what a picture is called and what a button says. Null where there is nothing. */
  links: [name: string, LinkTarget | null][]
  pictures: [name: string, file: string | null][]
  /** Why a button cannot be pressed now. */
  buttons: [line: string, refusal: string | null][]
  linkedFrom: string[]
}

/** Reading a line goes over the whole cast, so the buttons past these are read only when they are pressed. */
const MOST_CHECKED = 40

function placeNamed({ state }: Campaign, rules: () => ListedRule[], name: string): LinkTarget | null {
  const is = (title: string): boolean => fold(title) === fold(name)
  const character = allCharacters(state.world).find((who) => is(state.world.characters.get(who)!.name))
  if (character) return { kind: 'character', id: character }
  const [fight] = [...state.prepared].find(([, one]) => is(one.name)) ?? []
  if (fight) return { kind: 'fight', id: fight }
  const [template] = [...state.bestiary].find(([, one]) => is(one.name)) ?? []
  if (template) return { kind: 'template', id: template }
  const rule = rules().find(({ title }) => is(title)) ?? rules().find((one) => is(one.name))
  return rule ? { kind: 'rule', id: rule.key } : null
}

/** Null if there is no such page. */
export function pageView(
  context: Context,
  campaign: Campaign,
  notebook: Notebook,
  rules: () => ListedRule[],
  path: string,
): PageView | null {
  const page = notebook.pages.get(path)
  if (!page) return null
  const blocks = blocksOf(page)
  const nodes = blocks.flatMap(({ node }) => [...descendants(node)])
  const named = (tag: PageNode['tag']): string[] => [
    ...new Set(nodes.flatMap((node) => (node.tag !== tag ? [] : 'name' in node ? node.name : textOf(node)))),
  ]
  const refusalOf = (line: string): string | null => {
    const { command } = readLine(context, campaign, line, allCharacters(campaign.state.world)[0] ?? null)
    return command.ok ? null : command.reason[context.language]
  }
  return {
    path,
    text: page.text,
    blocks: blocks.map((block, place) => ({
      line: block.from,
      node: block.node,
      dice: diceTableAt(blocks, place)?.dice ?? null,
      heading: levelOf(block) ? fold(textOf(block.node)) : null,
    })),
    links: named('link').map((name) => {
      const id = name ? findPath(notebook.pages, name, path) : path
      return [name, id === undefined ? placeNamed(campaign, rules, name) : { kind: 'page', id }]
    }),
    pictures: named('picture').map((name) => [
      name,
      notebook.pictures.get(findPath(notebook.pictures, name, path) ?? '') ?? null,
    ]),
    buttons: named('button')
      .slice(0, MOST_CHECKED)
      .map((line) => [line, refusalOf(line)]),
    linkedFrom: linksTo(notebook, { page: path }),
  }
}
