import { MOST_ROUNDS, type Lineup } from '../../../analysis/forecast/fight'
import { contendersIn, questionsInFight, type Totals } from '../../../analysis/forecast/forecast'
import { rangeOf, Z } from '../../../analysis/forecast/interval'
import { tacticsOf } from '../../../analysis/forecast/tactics'
import type { Campaign, Context } from '../../../campaign/campaign'
import { castPrepared } from '../../../campaign/prepared'
import { isNpc } from '../../../campaign/staging'
import { fromMap, meanOf } from '../../../dsl/dice/spread'
import { startDurations } from '../../../engine/characters'
import { skipsTurns } from '../../../engine/features'
import { Play } from '../../../engine/play'
import { allCharacters } from '../../../engine/roster'
import { campaignMessages } from '../../../messages/campaign'
import { forecastMessages as messages } from '../../../messages/forecast'
import { refuse } from '../../../messages/outcome'
import { barsOf, type Bar } from './bars'
import { describeAssumptions } from './view'

/** A share of the fights, with the range that the true chance is in, 19 times in 20. */
export interface Share {
  label: string
  tone: 'friend' | 'foe' | 'plain'
  chance: number
  low: number
  high: number
}

export interface ForecastView {
  fights: number
  ends: Share[]
  /** Of the decided fights; null while there are none. `error` is that of the mean. */
  rounds: { mean: number; error: number; bars: (Bar & Pick<Share, 'low' | 'high'>)[] } | null
  falls: Share[]
  /** Of the players' characters; none where nobody of theirs has died. */
  deaths: Share[]
  tactics: string[]
  assumptions: string[]
}

/** The fight that is on, or that everyone would have; with a prepared encounter, after its members have come. */
export function lineupFor(
  { ruleset, language }: Context,
  { state, serial }: Campaign,
  prepared: string | null,
): Lineup {
  const play = new Play(ruleset, state.world)
  const present =
    state.world.encounter?.order ??
    allCharacters(state.world).filter((who) => !skipsTurns(play, who) && !isNpc(ruleset, state, who))
  if (prepared === null) return { world: state.world, cast: present }
  const { members } = state.prepared.get(prepared) ?? refuse(campaignMessages.noPrepared)
  const { party, foes, made } = castPrepared(play, state, { serial: serial + 1, language }, members)
  for (const who of made) startDurations(play, who)
  return { world: play.world, cast: [...(state.world.encounter ? present : party), ...foes] }
}

export function roundsOf({ rounds, fights, undecided }: Totals): ForecastView['rounds'] {
  const decided = fights - undecided
  if (decided === 0) return null
  const spread = fromMap(new Map([...rounds].map(([length, count]) => [length, count / decided])))
  const mean = meanOf(spread)
  const variance = meanOf({ ...spread, values: spread.values.map((length) => (length - mean) ** 2) })
  const bars = barsOf(spread, MOST_ROUNDS).map((bar) => ({
    ...bar,
    ...rangeOf(Math.round(bar.chance * decided), decided),
  }))
  return { mean, error: Z * Math.sqrt(variance / decided), bars }
}

/** Refuses at once a fight that cannot be forecast; else gives a function from the totals so far to what is shown. */
export function forecastViewer(
  { ruleset, language }: Pick<Context, 'ruleset' | 'language'>,
  field: Lineup,
): (totals: Totals) => ForecastView {
  const { world } = field
  const contenders = contendersIn(ruleset, field).map((who) => world.characters.get(who)!)
  const tactics = tacticsOf(ruleset).map(({ label }) => label[language])
  const setting = { ruleset, world, answers: [], language }
  const assumptions = describeAssumptions(setting, questionsInFight(ruleset), new Set(field.cast))
  const toneOf = (side: string): Share['tone'] => (ruleset.sides.get(side)?.players ? 'friend' : 'foe')
  return (totals) => {
    const { fights, wins, falls, deaths, losses, nobodyLeft, undecided } = totals
    const share = (label: string, tone: Share['tone'], count = 0): Share => ({ label, tone, ...rangeOf(count, fights) })
    const sides = [...ruleset.sides.values()].filter(
      ({ id }) => wins.has(id) || contenders.some(({ side }) => side === id),
    )
    return {
      fights,
      ends: [
        ...sides.map(({ id, label }) => share(label[language], toneOf(id), wins.get(id))),
        ...(nobodyLeft > 0 ? [share(messages.nobodyLeft[language], 'plain', nobodyLeft)] : []),
        ...(undecided > 0 ? [share(messages.undecided(MOST_ROUNDS)[language], 'plain', undecided)] : []),
      ],
      rounds: roundsOf(totals),
      falls: sides.flatMap((side) =>
        contenders
          .filter((one) => one.side === side.id)
          .map(({ id, name }) => share(name, toneOf(side.id), falls.get(id))),
      ),
      deaths: sides
        .filter(({ id, players }) => players && losses.has(id))
        .flatMap((side) => [
          share(messages.anybodyOf(side.label)[language], 'plain', losses.get(side.id)),
          ...contenders
            .filter((one) => one.side === side.id)
            .map(({ id, name }) => share(name, 'friend', deaths.get(id))),
        ]),
      tactics,
      assumptions,
    }
  }
}
