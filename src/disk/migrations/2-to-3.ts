import { z } from 'zod'
import { phraseOf, type Phrase } from '../../dsl/value'
import { groundOf, SECRET, type Ground, type GroundKind } from '../../engine/facts'
import { phraseResting } from '../../engine/trace'
import type { Migration } from './migration'

/*
 * Format 2 kept the GM's pages in a `notebook`, and decided what the players may see of an event by looking at the events
 * around it. Each such decision is written into the event here, as what it rests on. Where format 2 had no way to tell,
 * the event rests on more, so that an old entry is never less private than it was.
 */

const who = z.looseObject({ id: z.string() })
const phrase = z.looseObject({ en: z.array(z.union([z.string(), z.number(), who])), ru: z.array(z.unknown()) })
const parts = z.array(
  z.object({
    label: z.object({ en: z.string(), ru: z.string() }).nullable(),
    value: z.int(),
    of: z.string().optional(),
  }),
)

const event = z.looseObject({
  kind: z.string(),
  audience: z.unknown(),
  scale: z.string().optional(),
  who: who.nullish(),
  targets: z.array(who).optional(),
  inputs: z.array(z.looseObject({})).optional(),
  phrase: phrase.optional(),
  diceParts: parts.optional(),
  target: z.object({ value: z.int(), parts }).nullish(),
  verdict: z.looseObject({}).nullish(),
})

type OldEvent = z.infer<typeof event>

const namedIn = (text: unknown): string[] =>
  phrase.safeParse(text).data?.en.flatMap((segment) => (typeof segment === 'object' ? segment.id : [])) ?? []

const mentionedIn = (old: OldEvent): string[] => [
  ...[old.who ?? [], old.targets ?? []].flat().map(({ id }) => id),
  ...[old.phrase, old.prompt, old.answer, ...(old.kind === 'roll' ? [old.label, old.note] : [])].flatMap((text) =>
    text ? namedIn(text) : [],
  ),
]

const grounds = (kind: GroundKind, people: (string | undefined)[]): Ground[] =>
  [...new Set(people)].flatMap((one) => (one === undefined ? [] : groundOf(kind, one)))

/** An action, a turn or a ruling, with what followed from it for one audience. */
interface OldPassage {
  opening: OldEvent
  people: string[]
}

function passagesOf(events: OldEvent[]): OldPassage[] {
  const open = new Map<string, OldPassage>()
  return events.map((old) => {
    const key = String(old.audience)
    if (!open.has(key) || old.kind === 'action' || old.kind === 'heading') open.set(key, { opening: old, people: [] })
    const passage = open.get(key)!
    passage.people = [...new Set([...passage.people, ...mentionedIn(old)])]
    return passage
  })
}

function upgradedRoll(old: OldEvent, { people }: OldPassage): object {
  const { target, diceParts = [], verdict } = old
  // Its numbers were worked out with no regard to what the players believed.
  const common = [
    ...grounds('numbers', [old.who?.id]),
    ...grounds('sheet', people),
    ...(old.who ? [] : grounds('presence', people)),
  ]
  const upgraded = (terms: z.infer<typeof parts>): object[] =>
    terms.map(({ label, value, of }) => ({
      label: label && phraseOf(label),
      value,
      rests: [...common, ...grounds('numbers', [of])],
    }))
  const note = phrase.safeParse(old.note).data
  return {
    ...old,
    diceParts: upgraded(diceParts),
    diceRests: grounds('numbers', [old.who?.id]),
    target: target && { value: target.value, parts: upgraded(target.parts), rests: common },
    note: note ? phraseResting(note as Phrase, common) : null,
    verdict: verdict && { ...verdict, rests: common },
  }
}

function upgradedEvent(old: OldEvent, passage: OldPassage): object {
  const { opening, people } = passage
  const named = mentionedIn(old)
  const subject = old.who?.id
  const rests = opening.scale === 'summary' ? [SECRET] : []
  if (old.kind === 'say' && old.phrase?.en.some((segment) => typeof segment === 'number'))
    rests.push(...grounds('numbers', people))
  if (old.kind === 'recount') rests.push(...grounds('numbers', [subject]))
  if (!subject && ['answer', 'change'].includes(old.kind)) rests.push(...grounds('presence', people))
  const isLoose = old.kind === 'say' || (old.kind === 'roll' && !subject)
  if (isLoose && opening.kind !== 'action')
    rests.push(...grounds('presence', named.length > 0 && old.kind === 'say' ? named : people))
  const inputs = old.inputs?.map((input) => ({
    ...input,
    rests: [...grounds('presence', people), ...grounds('numbers', [subject])],
  }))
  const time = old.phrase?.en[0]
  return {
    ...(old.kind === 'roll' ? upgradedRoll(old, passage) : old),
    ...(inputs && { inputs }),
    ...(opening.kind === 'action' && (isLoose || old === opening) && people.length > 0 && { among: people }),
    ...(old.scale === 'time' && !(typeof time === 'string' && time.endsWith('06:00')) && { optional: true }),
    ...(rests.length > 0 && { rests }),
  }
}

const change = z.looseObject({ path: z.array(z.string()) })

function upgradedChange(old: z.infer<typeof change>): object {
  const [root, page, ...rest] = old.path
  if (root !== 'notebook' || page === undefined) return old
  const hiding = page === 'hidden' && {
    ...(old.before === true && { before: 'unmet' }),
    ...(old.after === true && { after: 'unmet' }),
  }
  return { ...old, ...hiding, path: [page === 'veiled' ? 'secrets' : page, ...rest] }
}

const entry = z.looseObject({ events: z.array(event).optional(), changes: z.array(change).optional() })

const campaign = z.looseObject({
  sharing: z.looseObject({}),
  lastCopy: z.int().nullable(),
  state: z.looseObject({
    world: z.looseObject({}),
    notebook: z.looseObject({ hidden: z.map(z.string(), z.literal(true)), posted: z.map(z.string(), z.unknown()) }),
  }),
})

export const from2To3: Migration = {
  campaign: campaign.transform(({ sharing, state: { notebook, ...state }, ...rest }) => {
    const { hidden, veiled, ...pages } = notebook
    const world = { ...state.world, things: new Map(), made: 0 }
    const hiding = new Map([...hidden.keys()].map((id) => [id, 'unmet']))
    return {
      ...rest,
      forum: { ...sharing, byPost: rest.lastCopy !== null || notebook.posted.size > 0 },
      audience: 'all',
      state: { ...state, ...pages, world, hidden: hiding, secrets: veiled },
    }
  }),
  entry: entry.transform(({ sharing, hidden: _, events, changes, ...rest }) => {
    if (!events || !changes)
      return { ...rest, ...(sharing !== undefined && { forum: { ...(sharing as object), digest: false } }) }
    const passages = passagesOf(events)
    return {
      ...rest,
      command: null,
      events: events.map((old, index) => upgradedEvent(old, passages[index]!)),
      changes: changes.map(upgradedChange),
    }
  }),
}
