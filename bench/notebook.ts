import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { apply } from '../src/campaign/apply'
import { archiveOf } from '../src/disk/archive'
import { CampaignStore } from '../src/disk/campaign-store'
import { SettingsStore } from '../src/disk/settings-store'
import { verbatim } from '../src/messages/text'
import { USABLE_BOARD } from './app/board'
import { summaryOf, timeInTurns } from './app/commands'
import { Homes } from './app/homes'
import { timeStart } from './app/start'
import { formatTime, median, type Figure } from './measure'

const STARTS = 7
const PARAGRAPH = 'The mill stands by the river, and at night there is a light in it that nobody has lit. '.repeat(5)

/** Pages of about 3,000 characters, in folders of 50, with links, clues and pictures. */
function fill(home: string, pageCount: number, pictureCount: number): string {
  const store = CampaignStore.open(join(home, 'campaigns'), new SettingsStore(home).current.campaign!)
  const map = readFileSync('rulesets/cursed-world/scenario/en/Pictures/River.png')
  const pictures = Array.from({ length: pictureCount }, (_, number): [string, string] => {
    const name = `Pictures/${number}.png`
    return [name, store.pictures.add(name, Buffer.concat([map, Buffer.alloc(200_000, `${number} `)]))]
  })
  const pages = Array.from({ length: pageCount }, (_, number): [string, { text: string }] => {
    const parts = Array.from(
      { length: 6 },
      (_, part) => `${PARAGRAPH}[[Page ${(number * 7 + part) % pageCount}]]\n\n- [ ] A clue`,
    )
    return [
      `Folder ${Math.floor(number / 50)}/Page ${number}`,
      { text: `${parts.join('\n\n')}\n\n![[${number % pictureCount}.png]]` },
    ]
  })
  const revising = { revision: { pages: new Map(pages), pictures: new Map(pictures) }, summary: verbatim('Filled') }
  store.record(apply(archiveOf(store, 'en'), store.campaign, store.notebook.commandFor(store.campaign.state, revising)))
  return home
}

const ratio = (work: string, [usual, large]: number[]): Figure => ({
  work: `${work} with 3,000 pages and 500 pictures, against 300 and 50`,
  value: large! / usual!,
  unit: '×',
  target: { atMost: 1.2 },
  detail: `${formatTime(large!)} against ${formatTime(usual!)}`,
})

/** The notebook is open beside the board in both. */
export async function measure(): Promise<Figure[]> {
  const homes = new Homes()
  try {
    const scene = { entries: 1000, combatants: 12 }
    const both = [fill(await homes.with(scene), 300, 50), fill(await homes.with(scene), 3000, 500)]
    const starts = both.map((): number[] => [])
    // The first of each fills the caches, and is left out.
    for (let round = 0; round <= STARTS; round++)
      for (const [index, home] of both.entries()) starts[index]!.push(await timeStart('.', home, USABLE_BOARD))
    const commands = (await timeInTurns(both)).map((timings) => summaryOf(timings))
    return [
      ratio(
        'Start to a usable board',
        starts.map((times) => median(times.slice(1))),
      ),
      ratio(
        'A command, saved and painted, by medians,',
        commands.map((one) => one.median),
      ),
    ]
  } finally {
    homes.remove()
  }
}
