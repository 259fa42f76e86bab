import { watch } from 'node:fs'
import { join } from 'node:path'
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { mersenne } from 'pure-rand/generator/mersenne'
import { readCampaign } from '../../src/disk/saved-campaign'
import { replayedFromNothing } from '../disk/replayed'
import { expect, test, type Console } from './console'

// `npm run test:kills` asks for 200.
const KILLS = Number(process.env.SHIRMA_KILLS ?? 10)
const SEED = Number(process.env.SHIRMA_SEED ?? 1)
const KILLS_OF_ONE_CAMPAIGN = Math.min(10, Math.ceil(KILLS / 2))

/** What the window was told, once it was told that all is saved. */
const wholeLog = (gm: Console) =>
  gm.page.evaluate(async () => {
    const { value } = await window.shirma.request('logPage', { from: 1, before: Number.MAX_SAFE_INTEGER })
    return value.entries.map((entry) => [entry.id, entry.lines.map((line) => line.text).join('\n')])
  })

function send(gm: Console, name: string, payload: unknown) {
  return gm.page.evaluate(
    async ([name, payload]) => {
      const reply = await window.shirma.request(name, payload)
      if (!reply.ok) return null
      const { id, notice, unsaved, board } = reply.value
      const [waiting] = board.waiting
      return {
        id,
        trouble: notice ?? unsaved,
        revision: board.revision,
        cards: JSON.stringify(board.cards),
        cast: board.cards.map((card) => card.id),
        log: board.log.entries.map((entry) => [entry.id, entry.lines.map((line) => line.text).join('\n')]),
        waiting: waiting && { id: waiting.id, question: waiting.question },
      }
    },
    [name, payload],
  )
}

type Shown = NonNullable<Awaited<ReturnType<typeof send>>>

function randomRequest({ cast, waiting }: Shown, actions: string[], upTo: (most: number) => number) {
  const oneOf = <Item>(items: Item[]) => items[upTo(items.length - 1)]!
  if (waiting) {
    const { id, question } = waiting
    const reply = question?.kind === 'choice' ? oneOf(question.answers).id : question?.kind === 'text' ? 'words' : null
    return [
      'command',
      { command: { kind: 'answer', waiting: id, question: question?.identity ?? null, reply } },
    ] as const
  }
  const act = (realDice: boolean) => ({
    ...{ kind: 'act', action: oneOf(actions), actors: [oneOf(cast)], targets: [oneOf(cast)], inputs: [] },
    ...{ override: true, realDice },
  })
  const commands = [
    ...[act(false), act(false), act(false), act(true)],
    { kind: 'endTurn', who: null },
    { kind: 'roll', text: '3d6' },
    { kind: 'note', text: `${upTo(1e6)}` },
    // Long enough that parts of the log are closed often.
    { kind: 'edit', who: cast[0], edit: { kind: 'notes', value: 'ъ'.repeat(upTo(30_000)) } },
  ]
  return ['command', { command: oneOf([...commands, { kind: 'undo' }, { kind: 'redo' }]) }] as const
}

/** Plays until the process is killed: a moment after some request, or at one of its next touches of the campaign's folder. */
async function playUntilKilled(gm: Console, shown: Shown[], actions: string[], seed: number) {
  const generator = mersenne(seed)
  const upTo = (most: number) => uniformInt(generator, 0, most)
  const pid = await gm.app.evaluate(() => process.pid)
  const closed = gm.app.waitForEvent('close', { timeout: 0 })
  let killed = false
  const kill = () => {
    if (!killed) killed = process.kill(pid, 'SIGKILL')
  }
  const byClock = upTo(1) === 0
  let touchesLeft = byClock ? Infinity : upTo(100)
  const killAfter = byClock ? upTo(12) : Infinity
  const watcher = watch(join(gm.home, 'campaigns', shown[0]!.id), () => touchesLeft-- <= 0 && kill())
  for (let sent = 0; !killed; sent++) {
    if (sent === killAfter) setTimeout(kill, upTo(100))
    const reply = await send(gm, ...randomRequest(shown.at(-1)!, actions, upTo)).catch((error) => {
      if (!killed) throw error
    })
    if (reply) shown.push(reply)
  }
  watcher.close()
  await closed
}

const lengthOf = ({ revision }: Shown) => Number.parseInt(revision)

for (let first = 0; first < KILLS; first += KILLS_OF_ONE_CAMPAIGN) {
  const last = Math.min(KILLS, first + KILLS_OF_ONE_CAMPAIGN)
  const game = (first / KILLS_OF_ONE_CAMPAIGN) % 2 === 0 ? 'Cursed World' : 'From Dusk Till Dawn'

  test(`kills ${first + 1} to ${last} lose nothing that was shown as saved, in ${game}`, async ({ gm }) => {
    test.setTimeout(KILLS_OF_ONE_CAMPAIGN * 120_000)
    await gm.playDemo(game)
    const shown = [(await send(gm, 'view', {}))!]
    const read = () => readCampaign(join(gm.home, 'campaigns'), shown[0]!.id)
    const actions = [...read().ruleset.actions.values()].filter(({ on }) => on !== 'nobody').map(({ id }) => id)

    for (let kill = first; kill < last; kill++) {
      await playUntilKilled(gm, shown, actions, SEED * 1_000_000 + kill)
      const confirmed = shown.at(-1)!
      const saved = read()
      expect(saved.campaign.state).toEqual(replayedFromNothing(saved))
      expect(saved.notice).toBeNull()

      await gm.start('en_US', ['--disable-gpu'])
      const opened = (await send(gm, 'view', {}))!
      expect([...shown, opened].filter(({ trouble }) => trouble)).toEqual([])
      // One more request was on its way, and may have been saved too.
      if (opened.revision === confirmed.revision) expect(opened.cards).toBe(confirmed.cards)
      else expect(shown.map(({ revision }) => revision)).not.toContain(opened.revision)
      expect([0, 1]).toContain(lengthOf(opened) - lengthOf(confirmed))

      const told = new Map(shown.flatMap(({ log }) => log))
      const kept = new Map(await wholeLog(gm))
      expect([...told].filter(([id, text]) => kept.get(id) !== text)).toEqual([])
      shown.push(opened)
    }
    console.log(`${last - first} kills, ${lengthOf(shown.at(-1)!)} entries`)
  })
}
