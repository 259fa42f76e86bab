import { roll } from '../dsl/dice/roll'
import { phraseOf } from '../dsl/value'
import { requireName } from '../engine/characters'
import { join } from '../engine/encounter'
import { run, type Play } from '../engine/play'
import { defaultAnswer, type Answerer } from '../engine/question'
import { allCharacters, isFriendly } from '../engine/roster'
import type { Character } from '../engine/world'
import { logMessages } from '../messages/log'
import { transferMessages as messages } from '../messages/transfer'
import { refuse } from '../messages/outcome'
import type { Localised } from '../messages/text'
import type { Campaign, State, Step, Context } from './campaign'
import { freeName, idFor } from './cast'
import { commit } from './history'
import { asTemplate, setHidden } from './notebook'
import { seal } from './secrecy'
import { veilChanges } from './veils'

/** Where imported characters go: among the GM's templates, into the cast, or into the running encounter as well. */
export type Destination = 'templates' | 'cast' | 'encounter'

export interface Newcomer {
  sheet: Character
  hidden: boolean
  /** As the players last saw them, if that is not how they are. */
  seen?: Character | undefined
}

/** The id that the next command gives to the character at this place among its newcomers. */
export const nextId = ({ serial }: Campaign, index: number): string => idFor({ serial: serial + 1 }, index)

/** Gives out names, none of which is taken where the newcomers go. */
export function namer({ world, notebook }: State, to: Destination): (wanted: string, numbered?: boolean) => string {
  const present =
    to === 'templates' ? [...notebook.bestiary.values()] : allCharacters(world).map((who) => world.characters.get(who)!)
  const taken = new Set(present.map(({ name }) => name))
  return (wanted, numbered = false) => {
    const name = requireName(freeName(taken, requireName(wanted), numbered))
    taken.add(name)
    return name
  }
}

function announce(play: Play, newcomers: Newcomer[], joining: boolean): void {
  const those = (hidden: boolean): string[] =>
    newcomers.filter((one) => one.hidden === hidden).map(({ sheet }) => sheet.id)
  if (joining) return [those(false), those(true)].forEach((group) => group.length > 0 && join(play, ...group))
  const party = those(false).filter((who) => isFriendly(play.ruleset, play.world, who))
  if (party.length > 0) play.record({ kind: 'say', phrase: logMessages.appears(party.map((who) => play.who(who))) })
}

const remark = (text: Localised) => ({ kind: 'override', phrase: phraseOf(text), audience: 'gm' }) as const

function admitTemplates(context: Context, campaign: Campaign, sheets: Character[], remarks: Localised[]): Step {
  const { notebook } = campaign.state
  const templates = sheets.map((sheet, index) => {
    const id = `t${campaign.serial}-${index + 1}`
    return [id, { ...asTemplate(context.ruleset, sheet), id }] as const
  })
  const state = {
    ...campaign.state,
    notebook: { ...notebook, bestiary: new Map([...notebook.bestiary, ...templates]) },
  }
  const heading = messages.importedTemplates(sheets.map(({ name }) => name))
  return commit(context, campaign, state, [heading, ...remarks].map(remark))
}

/** Brings in finished sheets as one entry and one step of undo. `remarks` are for the GM's log. */
export function admit(
  context: Context,
  earlier: Campaign,
  newcomers: Newcomer[],
  to: Destination,
  remarks: Localised[],
): Step {
  const campaign = { ...earlier, serial: earlier.serial + 1 }
  const sheets = newcomers.map(({ sheet }) => sheet)
  if (to === 'templates') return admitTemplates(context, campaign, sheets, remarks)
  const { ruleset, faces } = context
  const { state } = campaign
  // An import cannot wait in the tray, so whatever joining a fight asks is settled by the console.
  const answerer: Answerer = (question) =>
    question.kind === 'roll' ? { ...roll(question.dice, faces), typed: false } : defaultAnswer(question)
  const played = run(ruleset, state.world, answerer, (play) => {
    for (const sheet of sheets) play.draft.editCharacters().set(sheet.id, sheet)
    announce(play, newcomers, to === 'encounter' && state.world.encounter !== null)
  })
  if (played.status === 'refused') refuse(played.reason)
  if (played.status === 'asking') throw new Error('A question went unanswered')
  const hidden = newcomers.filter((one) => one.hidden).map(({ sheet }) => sheet.id)
  const arrived = { ...state, world: played.world, notebook: setHidden(state.notebook, hidden, true) }
  const sealed = seal(ruleset, campaign, { kind: 'add', template: null, count: sheets.length }, arrived, played.events)
  const as = (pick: (one: Newcomer) => Character): Map<string, Character> =>
    new Map([...played.world.characters, ...newcomers.map((one) => [one.sheet.id, pick(one)] as const)])
  const notebook = veilChanges(
    sealed.state.notebook,
    as(({ seen, sheet }) => seen ?? sheet),
    as(({ sheet }) => sheet),
    campaign.logLength + 1,
    { audience: 'gm' },
  )
  const heading = messages.imported(sheets.map(({ name }) => name))
  return commit(context, campaign, { ...sealed.state, notebook }, [
    ...sealed.events,
    ...[heading, ...remarks].map(remark),
  ])
}
