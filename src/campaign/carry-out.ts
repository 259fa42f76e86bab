import { phraseOf } from '../dsl/value'
import { takeAction } from '../engine/actions'
import { storedOption } from '../engine/characters'
import { nextDawn, passTime } from '../engine/clock'
import { describeStored } from '../engine/display'
import { delay, endEncounter, join, leave, reorder, startEncounter } from '../engine/encounter'
import { setInitiative } from '../engine/order'
import type { Play } from '../engine/play'
import { allCharacters, isFriendly } from '../engine/roster'
import { settle } from '../engine/stats'
import { pick, readValue, readWhole } from '../engine/stored'
import { endTurn } from '../engine/turns'
import { campaignMessages as messages } from '../messages/campaign'
import { logMessages } from '../messages/log'
import { nameMessages } from '../messages/names'
import { explained, refuse } from '../messages/outcome'
import { playMessages } from '../messages/play'
import { verbatim } from '../messages/text'
import { addCharacters, removeCharacter, setUpDemo, type Casting } from './cast'
import type { PlayCommand } from './command'
import { editSheet, requireNote } from './edits'
import { give } from './giving'
import { actAsMob, type Pacing } from './mob'
import { startPrepared } from './prepared'
import { rollFreely, rollOnTables } from './random-tables'
import { editScene } from './scene-edits'
import type { State } from './state'
import { passUntilAlarm, secondsIn } from './times'

export interface Circumstances extends Casting, Pacing {}

function setOption(play: Play, id: string, typed: string): void {
  const { ruleset } = play
  const option = pick(ruleset, ruleset.options.values(), id, nameMessages.option)
  const [before, after] = [storedOption(play, option.id), readValue(ruleset, option, typed)]
  if (before === after) return
  play.draft.editOptions().set(option.id, after)
  play.record({ kind: 'override', phrase: phraseOf(logMessages.houseRule) })
  const [was, is] = [before, after].map((value) => describeStored(ruleset, option.type, value))
  play.record({ kind: 'change', who: null, label: option.label, before: was!, after: is! })
  play.change((each) => allCharacters(each.world).forEach((who) => settle(each, who)))
}

function present(play: Play, who: string): string {
  return play.draft.character(who).gone ? refuse(playMessages.noCharacter) : who
}

const initiativeIn = (play: Play, who: string, typed: string): number =>
  explained(
    (why) => playMessages.about(verbatim(play.who(who).name), why),
    () => readWhole(typed),
  )

const initiativesIn = (play: Play, given: [string, string][] = []): Map<string, number> =>
  new Map(given.map(([who, typed]) => [who, initiativeIn(play, who, typed)]))

export const requireWords = (typed: string): string => requireNote(typed.trim()) || refuse(messages.emptyNote)

export function carryOut(play: Play, state: State, command: PlayCommand, circumstances: Circumstances): void {
  const inSecret = (command.audience ?? 'all') !== 'all'
  switch (command.kind) {
    case 'act':
      return takeAction(play, { ...command, inputs: new Map(command.inputs) }, circumstances.timing, circumstances.held)
    case 'startEncounter':
      return startEncounter(
        play,
        command.cast.map((who) => present(play, who)),
        { initiative: initiativesIn(play, command.initiative) },
      )
    case 'initiative':
      if (!play.world.encounter?.combatants.has(command.who))
        refuse(playMessages.notInEncounter(play.who(command.who).name))
      return play.change((each) => setInitiative(each, command.who, initiativeIn(play, command.who, command.value)))
    case 'endTurn':
      return endTurn(play, command.who)
    case 'endEncounter':
      return endEncounter(play)
    case 'join':
      if (inSecret && !isFriendly(play.ruleset, play.world, command.who)) play.hide([command.who])
      return join(play, present(play, command.who))
    case 'leave':
      return leave(play, command.who)
    case 'reorder':
      return reorder(play, command.who, command.place)
    case 'nextDay':
      return passUntilAlarm(play, nextDawn(play.world.clock) - play.world.clock)
    case 'passTime':
      return (command.whole ? passTime : passUntilAlarm)(
        play,
        readWhole(command.amount) * secondsIn(play, command.unit),
      )
    case 'mob':
      return actAsMob(play, command, circumstances)
    case 'delay':
      return delay(play, command.who, command.after)
    case 'startPrepared':
      return startPrepared(play, state, circumstances, command.id, initiativesIn(play, command.initiative))
    case 'add':
      return addCharacters(play, state, circumstances, command, inSecret)
    case 'remove':
      return removeCharacter(play, present(play, command.who))
    case 'demo':
      return setUpDemo(play, circumstances)
    case 'edit':
      return editSheet(play, command.who, command.edit)
    case 'editScene':
      return editScene(play, command.edit)
    case 'option':
      return setOption(play, command.id, command.value)
    case 'roll':
      return void rollFreely(play, command.text)
    case 'rollTable':
      return rollOnTables(play, command.tables)
    case 'give':
      return give(play, command)
    case 'several':
      return command.steps.forEach((step) => carryOut(play, state, step, circumstances))
    case 'show':
      return command.parts.forEach(({ text, picture }) =>
        play.record({
          kind: 'note',
          text: verbatim(picture ? requireNote(text) : requireWords(text)),
          ...(picture && { picture }),
        }),
      )
    case 'note':
      return play.record({ kind: 'note', text: verbatim(requireWords(command.text)) })
  }
}
