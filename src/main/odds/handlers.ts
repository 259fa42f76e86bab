import { choiceQuestion } from '../../campaign/odds/choice-odds'
import { readDiceQuestion } from '../../campaign/odds/dice-view'
import { fieldOf, forecastViewer } from '../../campaign/odds/forecast-view'
import type { Totals } from '../../engine/forecast/forecast'
import type { OddsRequests } from '../../ipc/odds'
import { Refusal } from '../../messages/outcome'
import type { HandlersOf, Host } from '../host'
import type { Job } from '../job'
import { tell } from '../window'
import { startForecast } from './forecasting'
import { oddsService } from './service'

/** The panel that asks for odds says itself why an action is refused. */
function noneIfRefused(error: unknown): null {
  if (error instanceof Refusal) return null
  throw error
}

/** All of these only read the campaign, and none uses its dice. */
export function oddsHandlers({ desk, windows }: Host): HandlersOf<OddsRequests> {
  let forecast: Job<Totals> | null = null
  return {
    deedOdds: ({ deed }) =>
      desk.look(({ ruleset, language }, { state: { world } }) => {
        const question = { world, deed: { ...deed, inputs: new Map(deed.inputs) }, answers: [], language }
        return oddsService.ask('action panel', 'deed', ruleset, question).catch(noneIfRefused)
      }),
    choiceOdds: ({ waiting }) =>
      desk.look((table, campaign) => {
        const question = choiceQuestion(table, campaign, waiting)
        return question && oddsService.ask('question panel', 'choice', table.ruleset, question)
      }),
    diceOdds: ({ line }) =>
      desk.look(({ ruleset, language }) => {
        const question = readDiceQuestion(line)
        return question && oddsService.ask('roll box', 'dice', ruleset, { ...question, language })
      }),
    forecast: ({ run, prepared, ...size }) =>
      desk.look(async (table, campaign) => {
        forecast?.cancel()
        const field = fieldOf(table, campaign, prepared)
        const viewOf = forecastViewer(table, field)
        forecast = startForecast(table.ruleset, field, size, (totals) =>
          tell(windows.console, { kind: 'forecastProgress', run, forecast: viewOf(totals) }),
        )
        const totals = await forecast.result
        return totals && viewOf(totals)
      }),
    stopForecast: () => {
      forecast?.cancel()
      return null
    },
  }
}
