import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import type { Bridge } from '../src/app/contract'
import { Running } from './app/running'
import { median, type Figure } from './measure'

const ENTRIES = 3000

const blockOf = (place: number): string => `### Beast ${place}
*Large monstrosity, unaligned*
- **Armor Class:** ${10 + (place % 9)} (natural armor)
- **Hit Points:** ${10 + (place % 90)} (6d10 + 12)
- **Speed:** 40 ft., swim 30 ft.
| STR | DEX | CON | INT | WIS | CHA |
| 18 (+4) | 12 (+1) | 15 (+2) | 3 (-4) | 13 (+1) | 7 (-2) |
- **Skills:** Perception +3, Stealth +5
- **Senses:** darkvision 60 ft., passive Perception 13
**_Lurker._** ${'It waits under the water until something comes to drink. '.repeat(6)}
#### Actions
**_Multiattack._** The beast makes two attacks: one with its bite and one with its claws.
**_Bite._** *Melee Weapon Attack:* +6 to hit, reach 5 ft., one target. *Hit:* 11 (2d6 + 4) piercing damage.
**_Claws._** *Melee Weapon Attack:* +6 to hit, reach 5 ft., one target. *Hit:* 6 (1d4 + 4) slashing damage.
`

type Timings = Record<'fair' | 'import' | 'search' | 'command', number[]>

/** Runs in the page. */
async function timeBestiary(game: string, text: string): Promise<Timings> {
  const { request, listen } = (window as unknown as { shirma: Bridge }).shirma
  const timings: Timings = { fair: [], import: [], search: [], command: [] }
  async function timed(what: keyof Timings, work: () => Promise<{ ok: boolean; reason?: string }>): Promise<void> {
    const start = performance.now()
    const { ok, reason } = await work()
    if (!ok) throw new Error(reason)
    timings[what].push(performance.now() - start)
  }
  await request('createCampaign', { game, name: null })
  const reply = await request('command', {
    command: { kind: 'prepare', id: null, name: 'Road', members: [{ template: 'goblin', count: 1, hidden: false }] },
  })
  const prepared = reply.ok && reply.value.screen === 'board' ? reply.value.board.prepared[0]!.id : ''
  for (const run of [1, 2, 3])
    await timed(
      'fair',
      () =>
        new Promise((done) => {
          listen(
            (notice) =>
              notice.kind === 'fairProgress' &&
              notice.run === run &&
              notice.found.suggestions.some(({ isOwn }) => isOwn) &&
              done({ ok: true }),
          )
          void request('suggestFoes', { run, prepared, search: '', difficulty: 'fair' }).then(done)
        }),
    )
  await request('stopForecast', {})
  await timed('import', () => request('importBlocks', { text, side: null, to: 'templates' }))
  for (let run = 0; run < 20; run++) {
    await timed('search', () => request('bestiary', { search: `beast ${run}` }))
    await timed('command', () => request('command', { command: { kind: 'endTurn', who: null } }))
  }
  return timings
}

export async function measure(): Promise<Figure[]> {
  const home = mkdtempSync(join(tmpdir(), 'shirma-bench-run-'))
  const app = new Running('.', home)
  try {
    await app.attach()
    const text = Array.from({ length: ENTRIES }, (_, place) => blockOf(place)).join('\n')
    const timings = await app.inPage(timeBestiary, resolve('rulesets/fifth'), text)
    return [
      {
        work: 'How many goblins are a fair fight for four',
        value: median(timings.fair) / 1000,
        unit: 's',
        target: { atMost: 5 },
      },
      { work: 'Importing 3,000 stat blocks', value: timings.import[0]! / 1000, unit: 's' },
      { work: 'A search among them', value: median(timings.search), unit: 'ms', target: { atMost: 50 } },
      {
        work: 'A command with them in the campaign',
        value: median(timings.command),
        unit: 'ms',
        target: { atMost: 40 },
      },
    ]
  } finally {
    await app.quit()
    rmSync(home, { recursive: true, force: true, maxRetries: 3 })
  }
}
