import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { Homes } from './app/homes'
import { rounded, type Figure } from './measure'

/** The seconds that the `shirma` command takes over a whole log, and what it says if it refuses. */
async function printed(homes: Homes, entries: number): Promise<{ seconds: number; refusal: string | null }> {
  const home = await homes.with({ entries, combatants: 40 })
  const [campaign] = readdirSync(join(home, 'campaigns'))
  const command = ['bin/shirma.js', 'export', campaign!, '--audience=gm', '--lang=en', '--out', join(home, 'log.pdf')]
  const start = performance.now()
  const { status, stderr } = spawnSync(process.execPath, command, { env: { ...process.env, SHIRMA_HOME: home } })
  return { seconds: (performance.now() - start) / 1000, refusal: status === 0 ? null : stderr.toString() }
}

export async function measure(): Promise<Figure[]> {
  const homes = new Homes()
  try {
    const [short, long, endless] = [
      await printed(homes, 1000),
      await printed(homes, 10_000),
      await printed(homes, 30_000),
    ]
    const failure = short.refusal ?? long.refusal
    if (failure !== null) throw new Error(failure)
    if (!endless.refusal?.includes('at most')) throw new Error('The longest log was not refused')
    return [
      {
        work: 'A PDF of 10,000 entries',
        value: long.seconds,
        unit: 's',
        detail: `${rounded(short.seconds)} s for 1,000`,
      },
      { work: 'Refusing one of 30,000', value: endless.seconds, unit: 's' },
    ]
  } finally {
    homes.remove()
  }
}
