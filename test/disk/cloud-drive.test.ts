import crypto from 'node:crypto'
import { cpSync, mkdirSync, utimesSync, writeFileSync } from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { dirname, join } from 'node:path'
import { afterEach, expect, it, vi } from 'vitest'
import { listCampaigns } from '../../src/disk/campaign-list'
import { CampaignStore } from '../../src/disk/campaign-store'
import { readJson } from '../../src/disk/json'
import { saveNames } from '../../src/disk/save-files'
import { SavedCampaign } from '../../src/disk/saved-campaign'
import { documentSchema } from '../../src/disk/schemas/files'
import { seededFaces } from '../../src/dsl/dice/random'
import { attempt } from '../../src/messages/outcome'
import { IS_LONG, runs } from '../runs'
import { filesIn } from './files-in'
import { wordsOf, write } from './notes'
import { Played, scratchFolder } from './played'

afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
  syncBuiltinESMExports()
})

const HOUR = 3_600_000

/** The log of every save of every campaign in a data folder. */
const historiesIn = (parent: string) =>
  listCampaigns(parent).flatMap(({ id }) =>
    saveNames(join(parent, id)).flatMap((name) => {
      const read = readJson(join(parent, id, name), documentSchema)
      if (read.status !== 'read') return []
      return [wordsOf(SavedCampaign.from({ folder: join(parent, id), document: read.data, unwritten: new Map() }))]
    }),
  )

/** Gives the files that each laptop ends with. */
function playApart(seed: number) {
  const faces = seededFaces(seed)
  const below = (count: number) => faces(0, count - 1, 1)
  // Ids and times name files and order saves, so they come of the seed too.
  const chance = seededFaces(seed + 2 ** 20)
  vi.spyOn(crypto, 'randomBytes').mockImplementation((size) =>
    Buffer.from(Array.from({ length: size }, () => chance(0, 255, 1))),
  )
  syncBuiltinESMExports()
  let now = Date.UTC(2030, 0)
  const skews = [0, [0, -HOUR, HOUR][chance(0, 2, 1)]!]
  vi.setSystemTime(now)
  const game = new Played()
  const { id } = game.store
  const homes = [game.parent, scratchFolder()]
  cpSync(homes[0]!, homes[1]!, { recursive: true })
  const open: (CampaignStore | null)[] = [null, null]
  const onTheWay: { to: number; name: string; bytes: string }[] = []
  /** For each confirmed note, the one that it was written after; null where the log before it had not yet arrived. */
  const before = new Map<string, string | undefined | null>()

  let delivered = 0
  /** A drive does not send back a file that it has only half brought. */
  const halves = new Set<string>()
  const deliver = ({ to, name, bytes }: (typeof onTheWay)[number], cut = false) => {
    const path = join(homes[to]!, id, name)
    mkdirSync(dirname(path), { recursive: true })
    const half = bytes.slice(0, bytes.length / 2)
    if (cut) halves.add(half)
    writeFileSync(path, cut ? half : bytes, 'latin1')
    utimesSync(path, ++delivered, delivered)
  }
  const send = (from: number, all: boolean) => {
    const there = filesIn(join(homes[1 - from]!, id))
    for (const [name, bytes] of filesIn(join(homes[from]!, id)))
      if (!halves.has(bytes) && (all ? !there.has(name) : there.get(name) !== bytes && below(3) > 0))
        onTheWay.push({ to: 1 - from, name, bytes })
  }

  for (let step = 0; step < 70; step++) {
    const side = below(2)
    now += [0, 1000, HOUR / 4][chance(0, 2, 1)]!
    vi.setSystemTime(now + skews[side]!)
    const opened = open[side] ? null : attempt(() => CampaignStore.open(homes[side]!, id))
    const store = (open[side] ??= opened!.ok ? opened!.value : null)
    const move = below(12)
    if (move < 2) send(side, false)
    else if (move < 5)
      for (let count = below(8); count >= 0 && onTheWay.length > 0; count--) {
        const [file] = onTheWay.splice(below(onTheWay.length), 1)
        // A drive may show a new file before all of it has come.
        const isCut = below(6) === 0 && !filesIn(join(homes[file!.to]!, id)).has(file!.name)
        deliver(file!, isCut)
        if (isCut) onTheWay.push(file!)
      }
    else if (!store) continue
    else if (move < 10) {
      const last = wordsOf(store).at(-1)
      before.set(`n${step}`, store.hasGaps ? null : last)
      write(store, `n${step}`, below(2) === 0)
    } else if (move === 10) open[side] = null
    else {
      store.mend()
      const { rival } = store
      if (rival && below(2) === 0) store.prevailOver(rival)
      else if (rival) attempt(() => (open[side] = store.giveWayTo(rival)))
    }
  }

  // Without any more syncing, each command is on one laptop or the other.
  const held = homes.flatMap(historiesIn)
  const inParts = homes.flatMap((home) => [...filesIn(join(home, id, 'log')).values()]).join()
  const lost = [...before.keys()].filter(
    (word) => !held.flat().includes(word) && !new RegExp(`"${word}[" ]`).test(inParts),
  )
  expect(lost).toEqual([])

  // Once all has come, each is in a history that can be opened, after the very command that it followed.
  for (const file of onTheWay.splice(0)) deliver(file)
  for (const side of [0, 1]) send(side, true)
  for (const file of onTheWay.splice(0)) deliver(file)
  const histories = homes.flatMap(historiesIn)
  expect(new Set(histories.flat())).toEqual(new Set(before.keys()))
  for (const words of histories)
    words.forEach((word, index) => expect([words[index - 1], null]).toContain(before.get(word)))
  return homes.map((home) => filesIn(join(home, id)))
}

it.each(Array.from({ length: runs(2, 30) }, (_, index) => index + 1))(
  'loses no confirmed command and splices no log, when files are copied late, in part and out of order (seed %i)',
  (seed) => void playApart(seed),
)

it.runIf(IS_LONG)('plays a seed the same way every time, to the byte', () => {
  expect(playApart(28)).toEqual(playApart(28))
})
