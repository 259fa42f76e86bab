import isEqual from 'fast-deep-equal/es6/index.js'
import { describeAnswers, readReply } from '../../campaign/answers'
import { tryMending } from '../../campaign/commands/strike'
import type { Mend } from '../../campaign/mending'
import { asRetold, stepsSince } from '../../campaign/timeline'
import { askedOf, type Question } from '../../engine/question'
import { gmLines } from '../../knowledge/lines'
import type { Line } from '../../knowledge/told'
import { Viewer } from '../../knowledge/viewer'
import { mendingMessages as messages } from '../../messages/mending'
import { refuse } from '../../messages/outcome'
import { questionView, type QuestionView } from '../../views/gm/waiting'
import type { OpenCampaign } from '../open-campaign'

export type MendingView =
  | { status: 'asking'; question: QuestionView; lines: Line[] }
  /** `lines` are what it will log, and `entries` those that will read otherwise. */
  | { status: 'done'; lines: Line[]; entries: { was: Line[]; is: Line[] }[] }

/** A correction to the past, while the GM answers what it asks and looks it over. It changes nothing until it is accepted. */
export class Mender {
  private begun: (Mend & { logLength: number }) | null = null
  private asking: Question | null = null

  constructor(private readonly open: OpenCampaign) {}

  private get mend(): Mend {
    return this.begun?.logLength === this.open.campaign.logLength ? this.begun : refuse(messages.notUnderWay)
  }

  /** The rolls and answers of an entry, in words. */
  answersOf(id: number): string[] {
    const { context, campaign } = this.open
    const { entry, after } = asRetold(context, campaign.state, stepsSince(context, campaign, id)[0]!)
    return (entry.played?.answers ?? []).map((given) => {
      const who = after.world.characters.get(askedOf(given.question) ?? '')?.name
      return `${who ? `${who}: ` : ''}${describeAnswers(context.ruleset, [given])[context.language]}`
    })
  }

  begin(entry: number, answer: number | null): MendingView {
    this.begun = { entry, answer, given: [], logLength: this.open.campaign.logLength }
    return this.view()
  }

  /** For a roll, null has the console throw the dice. */
  reply(reply: string | null): MendingView {
    const { context, campaign } = this.open
    const { given } = this.mend
    if (this.asking) given.push(readReply(context, campaign, this.asking, reply, []))
    return this.view()
  }

  accept(): void {
    const { entry, answer, given } = this.mend
    this.open.apply({ kind: 'mend', entry, answer, given })
  }

  private view(): MendingView {
    const { context, campaign } = this.open
    const { ruleset, language } = context
    this.asking = null
    const tried = tryMending(context, campaign, this.mend)
    if (tried.status === 'asking') {
      this.asking = tried.question
      const question = questionView(tried.question, () => [], new Viewer(ruleset, tried.world, language))
      return { status: 'asking', question, lines: gmLines(tried.sofar, ruleset, language) }
    }
    const entries = tried.entries
      .filter(({ refusal }) => !refusal)
      .map(({ was, retelling }) => ({
        was: gmLines(was, ruleset, language),
        is: gmLines(retelling.events, ruleset, language),
      }))
      .filter(
        ({ was, is }) =>
          !isEqual(
            was.map(({ text }) => text),
            is.map(({ text }) => text),
          ),
      )
    return { status: 'done', lines: gmLines(tried.transaction.events ?? [], ruleset, language), entries }
  }
}
