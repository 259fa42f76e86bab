import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { adoptCampaign } from '../../src/disk/adopt'
import { copyOf, hashOfRules, RuleCopies } from '../../src/disk/rule-copies'
import { readRuleset } from '../../src/disk/rulesets'
import { SettingsStore } from '../../src/disk/settings-store'
import { History } from './history'

/** A campaign with at least this many entries behind it, at the start of a fight. */
export interface Scene {
  entries: number
  combatants: number
  /** Typed on adding each combatant. */
  words?: string
}

const game = readRuleset('rulesets/cursed-world')
const copy = copyOf(game)
const digest = hashOfRules(copy)
const CACHE = join(tmpdir(), 'shirma-bench', digest)

async function write(home: string, { entries, combatants, words }: Scene): Promise<void> {
  const history = new History(game.ruleset!, digest)
  history.playUntil(entries)
  history.startFight(combatants / 2, combatants / 2, words)
  const campaign = await adoptCampaign(join(home, 'campaigns'), {
    game: game.ruleset!.title,
    campaign: history.campaign,
    entries: history.entries,
    writeFiles: (files) => void new RuleCopies(files).add(copy),
  })
  new SettingsStore(home).change({ campaign })
}

/** Years of play take a while, so each scene is played once and kept until the game's rules change. */
async function cached(scene: Scene): Promise<string> {
  const home = join(CACHE, Object.values(scene).join('-'))
  if (existsSync(home)) return home
  console.error(`Playing ${scene.entries} entries, to keep in ${home}…`)
  mkdirSync(CACHE, { recursive: true })
  const partial = mkdtempSync(`${home}-partial-`)
  await write(partial, scene)
  renameSync(partial, home)
  return home
}

/** Data folders that last for one run of the benchmark. */
export class Homes {
  readonly folder = mkdtempSync(join(tmpdir(), 'shirma-bench-run-'))

  /** The app opens on the scene's board. */
  async with(scene: Scene): Promise<string> {
    const home = mkdtempSync(join(this.folder, 'home-'))
    cpSync(await cached(scene), home, { recursive: true, preserveTimestamps: true })
    return home
  }

  remove(): void {
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 })
  }
}
