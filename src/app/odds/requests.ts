import { z } from 'zod'
import { DIFFICULTIES, type Difficulty } from '../../analysis/forecast/fair'
import { MOST_FIGHTS } from '../../analysis/forecast/forecast'
import { choiceQuestion } from '../../views/gm/odds/choice-odds'
import { readDiceQuestion } from '../../views/gm/odds/dice-view'
import { fairSearch, type SuggestionView } from '../../views/gm/odds/fair-view'
import { lineupFor, forecastViewer } from '../../views/gm/odds/forecast-view'
import { doing, nothing, request } from '../request'
import { shareRules } from './shared-rules'

/** `run` comes back in each notice of its progress. */
const forecast = z.strictObject({
  run: z.int(),
  prepared: z.string().nullable(),
  fights: z.int().min(1).max(MOST_FIGHTS),
  seed: z.uint32(),
})

const fair = z.strictObject({
  run: z.int(),
  prepared: z.string(),
  search: z.string(),
  difficulty: z.enum(Object.keys(DIFFICULTIES) as Difficulty[]),
})

/** Each gives null where there are no odds to show, or a later request has taken its place. None uses the campaign's dice. */
export const oddsRequests = {
  choiceOdds: request(z.strictObject({ waiting: z.int() }), ({ open: { context, campaign }, odds }, { waiting }) => {
    const question = choiceQuestion(context, campaign, waiting)
    return question && odds.ask('question panel', 'choiceOdds', { ...question, rules: shareRules(context.ruleset) })
  }),
  diceOdds: request(z.strictObject({ line: z.string() }), ({ odds, language }, { line }) => {
    const question = readDiceQuestion(line)
    return question && odds.ask('roll box', 'diceOdds', { ...question, language })
  }),
  forecast: request(forecast, async ({ open: { context, campaign }, forecasts, host }, { run, prepared, ...size }) => {
    forecasts.stop()
    const field = lineupFor(context, campaign, prepared)
    const viewOf = forecastViewer(context, field)
    const totals = await forecasts.run(context.ruleset, field, size, (soFar) =>
      host.tell({ kind: 'forecastProgress', run, forecast: viewOf(soFar) }),
    )
    return totals && viewOf(totals)
  }),
  suggestFoes: request(
    fair,
    async ({ open: { context, campaign }, forecasts, host }, { run, prepared, search, difficulty }) => {
      forecasts.stop()
      const { field, mixes, untried, viewOf } = fairSearch(context, campaign, prepared, search)
      const suggestions: SuggestionView[] = []
      const found = { suggestions, total: mixes.length, untried }
      const isDone = await forecasts.search(
        context.ruleset,
        { field, mixes, difficulty, seed: 1 },
        ({ place, suggestion }) => {
          const known = suggestions.findIndex((one) => one.place === place)
          suggestions[known < 0 ? suggestions.length : known] = viewOf(place, suggestion)
          host.tell({ kind: 'fairProgress', run, found })
        },
      )
      return isDone ? found : null
    },
  ),
  stopForecast: doing(nothing, ({ forecasts }) => forecasts.stop()),
}
