import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { App } from '../src/app/app'
import { startCampaign } from '../src/app/home/start'
import type { Host } from '../src/app/host'
import { offerOf } from '../src/app/rulebook/review'
import { rulebookView } from '../src/app/rulebook/view'
import { foldersFor } from '../src/disk/home'
import { formatTime, timeEach, type Figure } from './measure'

/** Cursed World with so many more templates in one file, and the work that is timed on a campaign of it. */
function workWith(home: string, templates: number): Record<'tab' | 'offer', () => unknown> {
  const folders = {
    ...foldersFor(process.cwd()),
    ...{ home, campaigns: join(home, 'campaigns'), installedRulesets: join(home, 'rulesets') },
  }
  const game = join(folders.installedRulesets, 'crowded')
  cpSync(join('rulesets', 'cursed-world'), game, { recursive: true })
  const save = (dex: number): void => {
    const template = (_: unknown, index: number): string =>
      `# Number ${index}\ntemplate extra_${index} "Extra ${index}" { dex ${index === 0 ? dex : 50} }\n`
    writeFileSync(join(game, 'extras.rules'), Array.from({ length: templates }, template).join('\n'))
  }
  save(50)
  const app = new App({} as Host, folders, 'en', null)
  startCampaign(app, game, 'Crowded')
  const { rules, campaign } = app.open
  let saves = 0
  return {
    tab: () => rulebookView(rules, campaign.state, folders, 'en'),
    offer: () => {
      save(51 + (saves++ % 2))
      if (offerOf(rules, 'en')?.changed !== 'Extra 0') throw new Error('The change was not offered')
    },
  }
}

export function measure(): Figure[] {
  const folder = mkdtempSync(join(tmpdir(), 'shirma-bench-run-'))
  try {
    const [few, many] = [workWith(join(folder, 'few'), 300), workWith(join(folder, 'many'), 3000)]
    const ratio = (work: string, [small, large]: [number, number]): Figure => ({
      ...{ work: `${work} with 3,000 templates in one file, against 300`, value: large / small, unit: '×' },
      ...{ target: { atMost: 10 }, detail: `${formatTime(large)} against ${formatTime(small)}` },
    })
    return [
      ratio('The Rules tab', timeEach(few.tab, many.tab)),
      ratio('The offer after a save', timeEach(few.offer, many.offer)),
    ]
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}
