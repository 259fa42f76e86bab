import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, it } from 'vitest'
import { loadAndRehearse } from '../../src/disk/rulesets'
import { readRoll } from '../../src/dsl/dice/notation'
import { addOnFile, type RuleFile } from '../../src/dsl/layers'
import { loadRuleset } from '../../src/dsl/load'
import { allSpellingsOf, KEYWORDS } from '../../src/dsl/syntax/keywords'
import { shirma } from '../cli/shirma'
import { workbook } from '../import/saved'
import { failedExamples, readGame, ROOT } from './game'

const page = (name: string): string => readFileSync(join(ROOT, 'docs', name), 'utf8')
const blocks = (text: string, kind = 'rules'): string[] =>
  [...text.matchAll(new RegExp(`\`\`\`${kind}\\n([^]*?)\`\`\``, 'g'))].map(([, inside]) => inside!)
const asFiles = (snippets: string[]) => snippets.map((text, index) => ({ name: `snippet ${index + 1}`, text }))
const onLantern = (snippets: string[]) => [
  ...readGame('rulesets/lantern-and-blade').files,
  ...asFiles(snippets).map(({ name, text }) => addOnFile('mine', name, text)),
]

/** Gives the examples that fail. */
function play(files: RuleFile[]): string[] {
  const { ruleset, problems } = loadAndRehearse(files)
  expect(problems).toEqual([])
  return failedExamples(ruleset!)
}

describe('the reference', () => {
  const snippets = [...blocks(page('language.md')), ...blocks(page('keywords.md'))]

  it('starts with a whole game, to which all the rest adds', () => {
    expect(play(asFiles(snippets.slice(0, 1)))).toEqual([])
    expect(play(asFiles(snippets.filter((text) => !text.startsWith('translation'))))).toEqual([])
    expect(loadRuleset(asFiles(snippets)).ruleset?.actions.get('punch')?.label.ru).toBe('Удар')
  })

  it('has an add-on that works', () => expect(play(onLantern(blocks(page('add-ons.md'))))).toEqual([]))

  it('lists every spelling of every keyword', () => {
    const spellings = Object.values(KEYWORDS).flatMap((entry) => allSpellingsOf(entry))
    const text = page('keywords.md')
    expect(spellings.filter((spelling) => !text.includes(`\`${spelling}\``))).toEqual([])
  })
})

describe('the recipes', () => {
  const [opening, ...recipes] = page('recipes.md').split(/^### /m)

  it.each(recipes.map((text) => [text.split('\n')[0], text]))('“%s” works alone on the small game', (_, text) => {
    expect(play(asFiles([...blocks(opening!), ...blocks(text!)]))).toEqual([])
  })

  it('point only at what the starters have', () => {
    const rows = opening!.split('\n').filter((line) => line.startsWith('|'))
    let text = ''
    for (const [, link, , places] of rows.slice(2).map((row) => row.split('|'))) {
      const file = /\((.*)\)/.exec(link!)?.[1]
      if (file) text = page(file)
      for (const [, start] of places!.matchAll(/`(.*?)`/g)) expect(text).toMatch(new RegExp(`^${start}\\b`, 'm'))
    }
    expect(text).not.toBe('')
  })
})

it('every link leads to a file, and to a heading in it', () => {
  const withoutCode = (path: string) => readFileSync(path, 'utf8').replace(/```[^]*?```/g, '')
  const anchorOf = (heading: string) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-')
  const anchorsIn = (path: string) =>
    [...withoutCode(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) => anchorOf(heading))
  const pages = readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`)
  const broken = ['README.md', 'CHANGELOG.md', ...pages].flatMap((name) =>
    [
      ...withoutCode(join(ROOT, name))
        .replace(/(`+).*?\1/g, '')
        .matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g),
    ].flatMap(([link, file, anchor]) => {
      const path = file ? join(ROOT, name, '..', file) : join(ROOT, name)
      return existsSync(path) && (!anchor || anchorsIn(path).includes(anchor)) ? [] : `${name}: ${link}`
    }),
  )
  expect(broken).toEqual([])
})

it('the dice page’s forms are read or refused, as it says', () => {
  const [read, refused] = page('dice.md')
    .split('## What is refused')
    .map((part) => [...part.matchAll(/^\| (`.*?`) +\|/gm)].flatMap(([, cell]) => cell!.slice(1, -1).split('` `')))
  expect(new Set(read!.map((form) => readRoll(form).ok))).toEqual(new Set([true]))
  expect(new Set(refused!.map((form) => readRoll(form).ok))).toEqual(new Set([false]))
})

const folder = mkdtempSync(join(tmpdir(), 'shirma-docs-'))
afterAll(() => rmSync(folder, { recursive: true }))

/** The files that documented commands read. */
const FILES = new Map<string, string | Uint8Array>([
  [
    'party.xlsx',
    workbook({
      Party: [
        ['Name', 'Side', 'STR'],
        ['Anna', 'Party', 60],
      ],
    }),
  ],
  ['monstres.csv', 'nom,Side,Might,Speed\nGobelin,Monsters,1,30\n'],
  ['post.txt', 'I swing.\n1) 3D6: (4 + 3 + 1) = 8 # attack\n'],
])

function withRealFile(word: string): string {
  if (!FILES.has(word)) return word
  writeFileSync(join(folder, word), FILES.get(word)!)
  return join(folder, word)
}

const PAGES = ['command-line', 'rulebook', 'add-ons', 'games']

it.each(
  PAGES.flatMap((name) => blocks(page(`${name}.md`), 'sh'))
    .flatMap((block) => block.trim().split('\n'))
    .filter((line) => !line.includes('The mill')),
)('%s works', async (line) => {
  const [, ...args] = line.match(/'[^']*'|\S+/g)!.map((word) => word.replaceAll("'", ''))
  const err = args.includes('Speed=') ? 'These columns are left out: D (Speed).' : ''
  expect(await shirma(...args.map(withRealFile))).toMatchObject({ status: 0, err })
})
