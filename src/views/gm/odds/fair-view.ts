import { roundsOf } from './forecast-view'
import { playersShare, type Mix, type Suggestion } from '../../../analysis/forecast/fair'
import { isDown, type Lineup } from '../../../analysis/forecast/fight'
import { disablingMarks } from '../../../analysis/forecast/forecast'
import { tacticsOf } from '../../../analysis/forecast/tactics'
import type { Campaign, Context } from '../../../campaign/campaign'
import { worldOfTemplate } from '../../../campaign/commands/bestiary'
import { castPrepared } from '../../../campaign/prepared'
import type { PreparedMember } from '../../../campaign/state'
import { Play } from '../../../engine/play'
import { campaignMessages } from '../../../messages/campaign'
import { forecastMessages as messages } from '../../../messages/forecast'
import { refuse } from '../../../messages/outcome'
import { templatesFound } from '../bestiary'

export interface SuggestionView {
  /** That of its mix. */
  place: number
  /** Until then, it rests on a few fights and may change. */
  isFinal: boolean
  /** Such as “4 × Goblin, 1 × Orc”. */
  title: string
  /** The prepared encounter's members, as they would be. */
  members: PreparedMember[]
  /** It is made of the encounter's own foes. */
  isOwn: boolean
  wins: number
  /** How many of the party go down, on average; the chance that any of them dies. */
  falls: number
  death: number
  rounds: number | null
  miss: number
}

export interface FairView {
  suggestions: SuggestionView[]
  /** How many mixes are tried, and how many more foes fit the search. */
  total: number
  untried: number
}

interface FairSearch extends Pick<FairView, 'untried'> {
  field: Lineup
  mixes: Mix[]
  viewOf: (place: number, suggestion: Suggestion) => SuggestionView
}

const MOST_TRIED = 40

/** The encounter's own foes in their proportions, and then each foe of the bestiary that fits the words, alone. */
export function fairSearch(context: Context, { state, serial }: Campaign, id: string, words: string): FairSearch {
  const { ruleset, language } = context
  const { members } = state.prepared.get(id) ?? refuse(campaignMessages.noPrepared)
  const isMany = ({ template }: PreparedMember): boolean =>
    (ruleset.templates.has(template) || state.bestiary.has(template)) && !state.npcs.get(template)
  const [many, people] = [members.filter(isMany), members.filter((member) => !isMany(member))]
  const play = new Play(ruleset, { ...state.world, encounter: null })
  const { party, foes } = castPrepared(play, state, { serial: serial + 1, language }, people)
  const disabling = disablingMarks(ruleset)
  const standing = party.filter((who) => !isDown(play.draft.character(who), disabling))
  if (standing.length === 0) refuse(messages.noParty)
  tacticsOf(ruleset)

  const isFoe = (side: string): boolean => !ruleset.sides.get(side)!.players
  const partOf = (template: string, share: number): Mix[number] => ({
    ...{ template, share },
    model: worldOfTemplate(context, state, template).characters.get(template)!,
  })
  const own = many.map(({ template, count }) => partOf(template, count))
  const found = templatesFound(context, state, words).filter(
    ({ id: template, side }) =>
      isFoe(side) && !state.npcs.get(template) && !(own.length === 1 && own[0]!.template === template),
  )
  const hasOwn = own.some(({ model }) => isFoe(model.side))
  // Of a long list, a sample from all through it.
  const step = Math.max(1, found.length / MOST_TRIED)
  const sample = Array.from(
    { length: Math.min(found.length, MOST_TRIED) },
    (_, place) => found[Math.floor(place * step)]!,
  )
  const mixes = [...(hasOwn ? [own] : []), ...sample.map((template) => [partOf(template.id, 1)])]
  if (mixes.length === 0) refuse(messages.noFoes)

  function viewOf(place: number, { counts, totals, chance, miss, isFinal }: Suggestion): SuggestionView {
    const [mix, isOwn] = [mixes[place]!, hasOwn && place === 0]
    return {
      ...{ place, isFinal, isOwn, miss, wins: chance },
      title: mix.map(({ model }, part) => `${counts[part]} × ${model.name}`).join(', '),
      members: [
        ...people,
        ...mix.map(({ template }, part) => ({
          ...(isOwn ? many[part]! : { template, hidden: false }),
          count: counts[part]!,
        })),
      ],
      falls: standing.reduce((sum, who) => sum + totals.falls.get(who)!, 0) / totals.fights,
      death: Math.min(1, playersShare(ruleset, totals.losses) / totals.fights),
      rounds: roundsOf(totals)?.mean ?? null,
    }
  }
  return {
    field: { world: play.world, cast: [...party, ...foes] },
    mixes,
    untried: found.length - sample.length,
    viewOf,
  }
}
