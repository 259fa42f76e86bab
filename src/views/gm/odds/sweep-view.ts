import { sweepMessages as messages } from '../../../messages/sweep'
import type { Language } from '../../../messages/text'
import type { OddsView } from './view'

/** One figure of some odds, at each point of a sweep. */
export interface SweepMeasure {
  id: string
  label: string
  isChance: boolean
  values: number[]
}

type Figure = Omit<SweepMeasure, 'values'> & { value: number }

function figuresOf({ checks, fates, refusals }: OddsView, language: Language): Figure[] {
  const refused = refusals.reduce((sum, { chance }) => sum + chance, 0)
  return [
    ...fates.flatMap(({ id, name, values, events }) => [
      ...values
        .filter(({ minor }) => !minor)
        .map((one) => ({
          ...{ id: `${id} ${one.id}`, isChance: false, value: one.mean },
          label: messages.mean(`${name}: ${one.label}`)[language],
        })),
      ...events
        .filter(({ minor }) => !minor)
        .map((one) => ({ id: `${id} ${one.id}`, label: `${name}: ${one.label}`, isChance: true, value: one.chance })),
    ]),
    ...checks.map(({ id, who, label, times, passes }) => ({
      ...{ id, isChance: true, value: times * passes },
      label: messages.passes(who ? `${who}: ${label}` : label)[language],
    })),
    ...(refused > 0 ? [{ id: 'refused', label: messages.refused[language], isChance: true, value: refused }] : []),
  ]
}

/** A figure that some point lacks is 0 there. */
export function measuresOf(points: OddsView[], language: Language): SweepMeasure[] {
  const measures = new Map<string, SweepMeasure>()
  points.forEach((odds, place) => {
    for (const { value, ...figure } of figuresOf(odds, language)) {
      if (!measures.has(figure.id)) measures.set(figure.id, { ...figure, values: points.map(() => 0) })
      measures.get(figure.id)!.values[place] = value
    }
  })
  return [...measures.values()]
}
