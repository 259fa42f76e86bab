import type { Ruleset } from '../../../dsl/ruleset'
import { SCENE } from '../../../dsl/types'
import { NO_CHANCE, oddsMessages as messages, signedDecimal } from '../../../messages/odds'
import { verbatim, type Language } from '../../../messages/text'
import type { EventOdds, FateView, ValueOdds } from './fates'
import type { CheckView, OddsView } from './view'

/** One of the few things that fit on a line. `chance` is null for what is certain. */
export interface HeadlineChance {
  /** Set on the first of a character's facts. */
  who: string | null
  text: string
  chance: number | null
  tone: EventOdds['tone']
}

const isCertain = (chance: number): boolean => chance > 1 - NO_CHANCE

const fact = (text: string, chance: number, tone: HeadlineChance['tone'] = 'plain'): HeadlineChance => ({
  who: null,
  text,
  chance: isCertain(chance) ? null : chance,
  tone,
})

function valueFact({ label, falls, rises, mean, bars }: ValueOdds, whose: string, language: Language): HeadlineChance {
  const chance = Math.max(falls, rises)
  const words = whose === SCENE ? messages.onScene : messages
  if (!isCertain(chance)) return fact(words[falls > rises ? 'falls' : 'rises'](label)[language], chance)
  return fact(`${label} ${bars.length > 1 ? '≈ ' : ''}${signedDecimal(mean, language)}`, 1)
}

/** The numbers of the card, then what is grave, then what else may or may not happen. */
function factsOf({ card }: Ruleset, { id: whose, values, events }: FateView, language: Language): HeadlineChance[] {
  const onCard = values.filter(({ id }) => card.bars.includes(id) || card.numbers.includes(id))
  const numbers = (onCard.length > 0 ? onCard : values).map((value) => valueFact(value, whose, language))
  const grave = events.filter(({ tone }) => tone === 'grave')
  // What comes just as often as a number changes is most likely the same news.
  const isNews = ({ chance }: EventOdds): boolean =>
    !values.some(({ falls, rises }) => Math.abs(falls + rises - chance) < NO_CHANCE)
  const rest = events.filter((event) => !grave.includes(event) && !isCertain(event.chance) && isNews(event))
  return [...numbers, ...[...grave, ...rest].map(({ label, chance, tone }) => fact(label, chance, tone))]
}

const under = (who: string | null, facts: HeadlineChance[]): HeadlineChance[] =>
  facts.map((one, index) => (index === 0 ? { ...one, who } : one))

/** What matters most, in order. A line shows as much of it as fits. */
export function headlineOf(ruleset: Ruleset, view: Omit<OddsView, 'headline'>, language: Language): HeadlineChance[] {
  const { checks, sayings, refusals } = view
  const major = view.fates
    .map((fate) => ({
      ...fate,
      values: fate.values.filter(({ minor }) => !minor),
      events: fate.events.filter(({ minor }) => !minor),
    }))
    .filter(({ values, events }) => values.length + events.length > 0)
  const fates = major.length > 0 || checks.length + sayings.length > 0 ? major : view.fates
  const success = ({ label, passes }: CheckView): HeadlineChance =>
    fact(messages.success(verbatim(label))[language], passes)
  const open = checks.filter(({ times, degrees }) => isCertain(times) && degrees.length > 1)
  const most = fates.length > 1 ? 3 : 5
  const effects = fates.flatMap((fate) => under(fate.name, factsOf(ruleset, fate, language).slice(0, most)))
  const told = sayings.filter(({ chance }) => !isCertain(chance)).map(({ text, chance }) => fact(text, chance))
  // Where two roll against each other, neither's own success says who wins.
  const rolls =
    open.length === 1
      ? [success(open[0]!)]
      : effects.length > 0 || told.length > 0
        ? []
        : open.flatMap((check) => under(check.who, [fact(check.label, check.passes)]))
  const refused = refusals.reduce((sum, { chance }) => sum + chance, 0)
  const facts = [
    ...(refused > 0 ? [fact(messages.refused[language], refused, 'grave')] : []),
    ...rolls,
    ...(effects.length > 0 || open.length === 1 ? effects : told),
  ]
  const certain = (major.length > 0 ? major : view.fates).flatMap(({ id: whose, name, values, events }) =>
    under(name, [
      ...values.map((value) => valueFact(value, whose, language)),
      ...events.map(({ label, chance, tone }) => fact(label, chance, tone)),
    ]),
  )
  return facts.length > 0 ? facts : certain.length > 0 ? certain : [fact(messages.noChange[language], 1)]
}
