import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, it } from 'vitest'
import { FOLDERS } from '../dsl/game'
import { expectRefusal, json, shirma } from './shirma'

const folder = mkdtempSync(join(tmpdir(), 'shirma-book-'))
afterAll(() => rmSync(folder, { recursive: true }))
writeFileSync(
  join(folder, 'game.rules'),
  `ruleset "Brawl" {
  language 1
  authors "Some <b>body</b>"
  licence "CC0"
}
pool vigour "<script>alert(1)</script> *Vigour*" from 0 to 10
condition cursed "Cursed" { secret }
template sailor "Sailor"
template bouncer "Bouncer" { side foes, vigour 7 }
page open "Open" {
  | A bouncer has {bouncer.vigour} {vigour}. <img src=x onerror=alert(1)>
}
page plot "Plot" {
  secret
  | The butler did it.
}
`,
)

describe('book', () => {
  it.each([...FOLDERS, 'rulesets/cursed-world-magic'])(
    'of %s has every reference filled in, in both languages',
    async (game) => {
      for (const language of ['en', 'ru']) {
        const { status, out } = await shirma('book', game, '--lang', language)
        expect(status).toBe(0)
        expect(out.split('\n').filter((line) => /[{}]|(^|\s)\?|undefined/.test(line))).toEqual([])
        expect(out).toContain('MIT')
      }
    },
  )

  it('says how much first aid heals', async () => {
    expect((await shirma('book', 'cursed-world')).out).toMatch(
      /First aid restores 1 Health with no roll[^]*restores 1d3 instead/,
    )
  })

  it('leaves out the fields that do not bear on an item', async () => {
    const { out } = await shirma('book', 'fifth')
    expect(out).toContain(
      'Spell level: 1, Damage: 3d4+3, Type of damage: force, More dice for each higher slot: 1d4+1.',
    )
  })

  it('keeps secrets from the players, and foes if asked', async () => {
    expect((await shirma('book', folder, '--audience', 'gm')).out).toMatch(/butler[^]*Cursed/)
    const { out } = await shirma('book', folder)
    expect(out).toContain('A bouncer has 7')
    expect(out).not.toMatch(/butler|Cursed/)
    expect((await shirma('book', folder, '--no-foes')).out).not.toMatch(/Bouncer|7/)
  })

  it('writes an author’s text as text', async () => {
    await shirma('book', folder, '--out', join(folder, 'book.html'))
    const html = readFileSync(join(folder, 'book.html'), 'utf8')
    expect(html).toContain('&lt;script&gt;alert(1)&lt;/script&gt; *Vigour*')
    expect(html).not.toMatch(/<(script|img|b)\b/)
  })

  it('gives a blank sheet', async () => {
    expect((await shirma('book', 'dusk-till-dawn', '--sheet')).out).toMatch(/Strength[^]*Brawl/)
  })

  it('refuses an unknown ending', () => expectRefusal(['book', folder, '--out', 'book.docx'], 'book.docx'))
})

describe('sweep', () => {
  const scene = ['lantern-and-blade', 'attack', '--actor', 'fighter', '--target']

  it('gives at each point what odds gives', async () => {
    const { points } = await json('sweep', ...scene, 'skeleton', '--vary', 'target.доспех=2..8/3')
    expect(points.map(({ value }) => value)).toEqual([2, 5, 8])
    for (const { value, odds } of points) expect(odds).toEqual(await json('odds', ...scene, `skeleton armour=${value}`))
  })

  it('tries every value of an input or an option, and draws them', async () => {
    expect((await shirma('sweep', ...scene, 'skeleton', '--vary', 'with.edge')).out).toMatch(
      /42\.3%.*\n.* 65%.*\n.*87\.8%/,
    )
    expect(
      (await json('sweep', ...scene, 'skeleton', '--vary', 'heavy_crits')).points.map(({ value }) => value),
    ).toEqual([false, true])
  })

  it.each([
    ['actor.might=5..1', '5..1'],
    ['actor.might=0..500', '101'],
    ['actor.migt=1..2', 'migt'],
    ['other.might=1..2', 'other'],
  ])('refuses %s', (vary, cause) => expectRefusal(['sweep', ...scene, 'skeleton', '--vary', vary], cause))
})
