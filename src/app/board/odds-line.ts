import { isDeepStrictEqual } from 'node:util'
import type { Context } from '../../campaign/campaign'
import type { PlannedAction } from '../../campaign/command'
import type { World } from '../../engine/world'
import { Refusal } from '../../messages/outcome'
import type { OddsView } from '../../views/gm/odds/view'
import type { Notice } from '../notices'
import type { OddsQueue } from '../odds/queue'
import { shareRules } from '../odds/shared-rules'

let lastNumber = 0

interface Asked {
  number: number
  context: Context
  world: World
  intent: PlannedAction
  odds: Promise<OddsView | null>
}

/** The odds under the action panel. They are worked out in a worker, and follow the panel in a notice. */
export class OddsLine {
  private last: Asked | null = null

  constructor(
    private readonly queue: OddsQueue,
    private readonly tell: (notice: Notice) => void,
  ) {}

  /** Gives the number that the notice will have. */
  show(context: Context, world: World, who: string, intent: PlannedAction): number {
    const { last } = this
    const isSame =
      last?.world === world &&
      last.context.ruleset === context.ruleset &&
      last.context.language === context.language &&
      isDeepStrictEqual(last.intent, intent)
    const asked = isSame
      ? { ...last }
      : { number: ++lastNumber, context, world, intent, odds: this.ask(context, world, intent) }
    this.last = asked
    void asked.odds.then((odds) => {
      if (this.last === asked) this.tell({ kind: 'actionOdds', number: asked.number, who, odds })
    })
    return asked.number
  }

  /** The panel itself says why an action is refused. */
  private async ask({ ruleset, language }: Context, world: World, planned: PlannedAction): Promise<OddsView | null> {
    const intent = { ...planned, inputs: new Map(planned.inputs) }
    try {
      return await this.queue.ask('action panel', 'actionOdds', {
        rules: shareRules(ruleset),
        world,
        intent,
        answers: [],
        language,
      })
    } catch (error) {
      if (!(error instanceof Refusal)) console.error(error)
      return null
    }
  }
}
