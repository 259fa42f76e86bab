import { changesSheet, type GameEvent, type Happened } from '../engine/events'
import { defaultAnswer, identityOf, type Answer, type Question } from '../engine/question'
import type { CallForRolls, Enquiry, Needs } from '../knowledge/chronicle'
import type { Campaign, Context, GivenAnswer, Waiting } from './campaign'
import { replay } from './replay'
import type { Played } from './run'

/** A roll with more totals than this is called for by its target alone. */
const MOST_TOTALS = 100
const MOST_STEPS = 12
/** How many of a player's rolls are called for in one attack: the defence, and what follows from it. */
const MOST_ROLLS = 2

type End = 'min' | 'max'
type Asking = Played & { status: 'asking' }
type Extreme = (question: Question, end: End) => Answer

/** Plays an attack on with made-up answers. */
class Foresight {
  constructor(
    private readonly context: Context,
    private readonly campaign: Campaign,
    private readonly waiting: Waiting,
  ) {}

  run(answers: GivenAnswer[]): Played {
    return replay(this.context, this.campaign, { ...this.waiting, answers }, 'looking').run
  }

  /** Whether the last roll passed, and what comes of it with no second chance: the next roll, or the changes. */
  private sequel(answers: GivenAnswer[], from: number): { passed: boolean | undefined; outcome: string } {
    let run = this.run(answers)
    const passed = run.status === 'refused' ? undefined : lastRoll(run.events.slice(0, from + 1))?.verdict?.passed
    for (let step = 0; step < MOST_STEPS && run.status === 'asking' && run.question.kind !== 'roll'; step++)
      run = this.run((answers = answered(answers, run.question, defaultAnswer(run.question))))
    if (run.status === 'refused') return { passed, outcome: '' }
    if (run.status === 'asking' && run.asked.audience === 'all') return { passed, outcome: identityOf(run.question) }
    const changes = run.events.slice(from).filter((event) => event.audience === 'all' && changesSheet(event))
    return { passed, outcome: JSON.stringify(changes.map(gist)) }
  }

  /** A total that only just fails. The worst one may be a fumble, which can change the rolls that follow. */
  nearestFailure(answers: GivenAnswer[], { question, events }: Asking): Answer | null {
    if (question.kind !== 'roll' || question.needsFaces || question.purpose.totalless) return null
    const typed = (total: number): Answer => ({ total, thrown: [], typed: true })
    const passes = (total: number): boolean | undefined =>
      this.sequel(answered(answers, question, typed(total)), events.length).passed
    const { min, max } = question.dice
    if (max - min >= MOST_TOTALS) return null
    let [good, bad] = passes(min) ? [min, max] : [max, min]
    if (!passes(good) || passes(bad) !== false) return null
    while (Math.abs(good - bad) > 1) {
      const middle = Math.floor((good + bad) / 2)
      if (passes(middle)) good = middle
      else bad = middle
    }
    return typed(bad)
  }

  /** The totals that pass, and end otherwise than the nearest failure does. */
  needs(answers: GivenAnswer[], { question, events }: Asking): Needs | null {
    if (question.kind !== 'roll' || question.needsFaces || question.purpose.totalless) return null
    const { min, max } = question.dice
    // After a secret roll, the totals would tell of it.
    if (max - min >= MOST_TOTALS || events.some(({ kind, audience }) => kind === 'roll' && audience !== 'all'))
      return null
    const tried = Array.from({ length: max - min + 1 }, (_, index) =>
      this.sequel(answered(answers, question, { total: min + index, thrown: [], typed: true }), events.length),
    )
    const failure = tried.find(
      ({ passed }, index) => passed === false && (tried[index - 1]?.passed || tried[index + 1]?.passed),
    )
    const ranges: Needs['ranges'] = []
    tried.forEach(({ passed, outcome }, index) => {
      if (!failure || !passed || outcome === failure.outcome) return
      if (ranges.at(-1)?.[1] === min + index - 1) ranges.at(-1)![1]++
      else ranges.push([min + index, min + index])
    })
    return ranges.length > 0 ? { min, max, ranges } : null
  }
}

const answered = (answers: GivenAnswer[], question: Question, answer: Answer): GivenAnswer[] => [
  ...answers,
  { question: identityOf(question), answer },
]

const lastRoll = (events: GameEvent[]): (Happened & { kind: 'roll' }) | undefined =>
  events.findLast((event) => event.kind === 'roll')

const gist = (event: Happened): unknown =>
  event.kind === 'change' || event.kind === 'mark' || event.kind === 'item'
    ? [event.who?.id, event.label.en, event.kind === 'change' ? event.after : event.gained]
    : null

/**
 * What a waiting attack needs of the player whom it asks, and the rolls that it may go on to ask of them. It is played
 * in the world that the reader believes in, so that no secret bears on it. Null if it asks something else there.
 */
export function callOf(
  context: Context,
  campaign: Campaign,
  waiting: Waiting,
  { believed, withNeeds }: Enquiry,
  extreme: Extreme,
): CallForRolls | null {
  const { run: real, used } = replay(context, campaign, waiting, 'looking')
  const state = { ...campaign.state, world: believed, secrets: new Map() }
  const sight = new Foresight(context, { ...campaign, state }, waiting)
  const first = sight.run(used)
  if (real.status !== 'asking' || first.status !== 'asking') return null
  const { question } = first
  if (identityOf(question) !== identityOf(real.question)) return null
  const who = question.who?.id
  const standing = believed.characters.get(who ?? '')?.answers.get(question.id)
  const offers = question.kind === 'choice' ? question.answers : []
  const choices = offers.some(({ id }) => id === standing) ? offers.filter(({ id }) => id === standing) : offers
  const later = new Map<string, CallForRolls['later'][number]>()

  // The player's dice go one way and everybody else's the other, so that each side gets its best and its worst.
  const follow = (choice: (typeof choices)[number] | null, own: End, others: End, opening?: Answer): void => {
    let answers = answered(used, question, opening ?? choice?.id ?? extreme(question, own))
    let rolls = question.kind === 'roll' ? 1 : 0
    let isMadeUp = false
    const met: string[] = []
    for (let step = 0; step < MOST_STEPS && rolls < MOST_ROLLS; step++) {
      const run = sight.run(answers)
      if (run.status !== 'asking' || run.asked.audience !== 'all') return
      const next = run.question
      const isOwn = next.who?.id === who
      if (next.kind === 'roll' && isOwn) {
        const before = lastRoll(run.events.filter((event) => event.kind === 'roll' && event.who?.id === who))
        const key = `${met.filter((one) => one === identityOf(next)).length} ${identityOf(next)}`
        met.push(identityOf(next))
        const when = rolls > 0 ? (before?.verdict?.passed ? 'passed' : 'hit') : (choice?.label ?? null)
        if (!later.has(key))
          later.set(key, { question: next, when, needs: withNeeds && !isMadeUp ? sight.needs(answers, run) : null })
        rolls++
      } else if (next.kind === 'roll') isMadeUp = true
      answers = answered(
        answers,
        next,
        next.kind === 'roll' ? extreme(next, isOwn ? own : others) : defaultAnswer(next),
      )
    }
  }
  const failure = sight.nearestFailure(used, first)
  if (failure) follow(null, 'max', 'min', failure)
  for (const choice of choices.length > 0 ? choices.slice(0, MOST_STEPS) : [null]) {
    follow(choice, 'max', 'min')
    follow(choice, 'min', 'max')
  }
  const inOrder = [...later.values()].sort((a, b) => Number(a.when === 'hit') - Number(b.when === 'hit'))
  return { needs: withNeeds ? sight.needs(used, first) : null, later: inOrder }
}
