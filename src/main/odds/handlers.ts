import { choiceQuestion } from '../../views/gm/odds/choice-odds'
import { readDiceQuestion } from '../../views/gm/odds/dice-view'
import { fieldOf, forecastViewer } from '../../views/gm/odds/forecast-view'
import type { Totals } from '../../analysis/forecast/forecast'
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
    actionOdds: ({ intent }) =>
      desk.look(({ ruleset, language }, { state: { world } }) => {
        const question = { world, intent: { ...intent, inputs: new Map(intent.inputs) }, answers: [], language }
        return oddsService.ask('action panel', 'intent', ruleset, question).catch(noneIfRefused)
      }),
    choiceOdds: ({ waiting }) =>
      desk.look((context, campaign) => {
        const question = choiceQuestion(context, campaign, waiting)
        return question && oddsService.ask('question panel', 'choice', context.ruleset, question)
      }),
    diceOdds: ({ line }) =>
      desk.look(({ ruleset, language }) => {
        const question = readDiceQuestion(line)
        return question && oddsService.ask('roll box', 'dice', ruleset, { ...question, language })
      }),
    forecast: ({ run, prepared, ...size }) =>
      desk.look(async (context, campaign) => {
        forecast?.cancel()
        const field = fieldOf(context, campaign, prepared)
        const viewOf = forecastViewer(context, field)
        forecast = startForecast(context.ruleset, field, size, (totals) =>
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
