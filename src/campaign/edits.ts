import isEqual from 'fast-deep-equal/es6/index.js'
import { SECONDS } from '../dsl/check/vocabulary'
import { isLongNote } from '../dsl/dice/notation'
import { LIMITS } from '../dsl/limits'
import { isOwnKind } from '../dsl/own-kinds'
import type { SheetField, Stat } from '../dsl/ruleset'
import { bondOf } from '../dsl/scene'
import { listStored, phraseOf } from '../dsl/value'
import { requireCounter, requireName, setSide, storedField, storeField } from '../engine/characters'
import { takeCard } from '../engine/decks'
import { dropItem, fieldOfItem, giveItem, handleOf, hold, storeItemValue, thingOf } from '../engine/items'
import type { Call } from '../engine/machine'
import { endingFor, gainMark, labelOfMark, ownCondition, removeMark } from '../engine/marks'
import type { Play } from '../engine/play'
import { baseOf, boundsOf, labelOfStat, requireInRange, setStat, statOf } from '../engine/stats'
import { lookUp, pick, readValue, readWhole } from '../engine/stored'
import { ownSkillId, ownSkillOf, type Ending } from '../engine/world'
import { campaignMessages as messages } from '../messages/campaign'
import { diceMessages } from '../messages/dice'
import { logMessages } from '../messages/log'
import { nameMessages } from '../messages/names'
import { attempt, refuse } from '../messages/outcome'
import { playMessages } from '../messages/play'
import { sceneMessages } from '../messages/scene'
import { fold } from '../messages/suggestion'
import { verbatim, type Localised } from '../messages/text'
import type { Edit } from './command'
import { readNewValue } from './typed-numbers'

export const requireNote = (typed: string): string =>
  isLongNote(typed) ? refuse(diceMessages.longNote(LIMITS.note)) : typed

const noteOf = (typed: string): Localised | null => (typed.trim() === '' ? null : verbatim(requireNote(typed.trim())))
const NONE = verbatim('—')

function changed(
  play: Play,
  who: string,
  label: Localised,
  before: number | Localised,
  after: number | Localised,
): void {
  if (!isEqual(before, after))
    play.record({
      kind: 'change',
      who: play.who(who),
      label,
      before,
      after,
      ...(label === logMessages.name && { overt: true }),
    })
}

const LARGEST_MODIFIER = 9

function editStat(play: Play, who: string, id: string, typed: string): void {
  const stat = statOf(play.ruleset, id)
  const other = stat && bondOf(id)?.other
  if (!stat && !play.draft.character(who).values.has(id)) refuse(playMessages.noStat(id))
  if (other !== undefined && (other === who || play.draft.character(other).gone)) refuse(playMessages.noCharacter)
  const low = stat ? boundsOf(play, who, stat)[0] : 0
  const isSigned = stat?.role !== 'pool' && (low ?? -1) < 0 && Math.abs(baseOf(play, who, id)) <= LARGEST_MODIFIER
  const value = attempt(() => readNewValue(stat, typed, baseOf(play, who, id), isSigned))
  if (!value.ok) refuse(playMessages.about(labelOfStat(play.ruleset, id), value.reason))
  requireInRange(play, who, id, value.value)
  // A value that still stands where its formula started it follows that formula, so a full pool stays full.
  const startOf = ({ formula }: Stat): number => play.call(formula!, [who]) as number
  const followers = [...play.ruleset.stats.values()].filter(
    (one) => one.id !== id && one.role !== 'derived' && one.formula && baseOf(play, who, one.id) === startOf(one),
  )
  setStat(play, who, id, value.value)
  for (const one of followers) setStat(play, who, one.id, startOf(one))
}

/** A card that is put in a hand leaves its deck, so that it cannot be drawn as well. */
function editField(play: Play, who: string, field: SheetField, typed: string): void {
  const value = readValue(play.ruleset, field, typed, play.draft.character(who).values.keys())
  const held = field.type.kind === 'list' ? field.type.of : field.type
  if (held.kind === 'card' && !play.isKeptFrom(field, who)) {
    const had = listStored(storedField(play, who, field.id))
    for (const card of listStored(value))
      if (had.includes(card)) had.splice(had.indexOf(card), 1)
      else takeCard(play, held.deck, card)
  }
  storeField(play, who, field.id, value)
}

function addSkill(play: Play, who: string, groupId: string, typed: string): void {
  const { ruleset } = play
  const group = pick(
    ruleset,
    [...ruleset.groups.values()].filter(({ ownSkills }) => ownSkills !== null),
    groupId,
    nameMessages.group,
  )
  // As in "Library Use 60".
  const [, words = typed, figure] = /^(.*[^\s:=])[\s:=]+(\d{1,9})%?\s*$/s.exec(typed) ?? []
  const [name, value] = [requireName(words), figure ? Number(figure) : group.ownSkills!]
  const sameSkill = (id: string): boolean => fold(id) === fold(ownSkillId(group.id, name))
  const declared = lookUp(ruleset, ruleset.stats.values(), name)
  const had = declared?.id ?? [...play.draft.character(who).values.keys()].find(sameSkill)
  if (had && figure) return editStat(play, who, had, figure)
  if (had) refuse(messages.skillExists(name))
  // Spelt as others have it, so that it is one skill and one column of the party's table.
  const id =
    [...play.world.characters.values()].flatMap(({ values }) => [...values.keys()]).find(sameSkill) ??
    ownSkillId(group.id, name)
  play.draft.edit(who).values.set(id, value)
  changed(play, who, labelOfStat(ruleset, id), NONE, value)
}

/** The first thing of its kind goes straight into an empty hand. */
function carry(play: Play, who: string, kind: string, definition: string | null, name: string | null): void {
  if (thingOf(play.ruleset, { kind })?.single) refuse(sceneMessages.notCarried(play.ruleset.kinds.get(kind)!.label))
  const { key } = giveItem(play, who, { kind, definition, name, values: new Map() })
  const { held } = play.draft.character(who)
  const slot = [...play.ruleset.slots.values()].find(({ id, itemKind }) => itemKind === kind && !held.has(id))
  if (slot) hold(play, who, slot.id, key)
}

function editItems(play: Play, who: string, edit: Edit): void {
  const { ruleset } = play
  if (edit.kind === 'addItem') {
    const { kind, id } = pick(ruleset, ruleset.items.values(), edit.id, nameMessages.item)
    carry(play, who, kind, id, null)
  } else if (edit.kind === 'makeItem')
    carry(
      play,
      who,
      pick(
        ruleset,
        [...ruleset.kinds.values()].filter(({ id }) => !isOwnKind(id)),
        edit.itemKind,
        nameMessages.kind,
      ).id,
      null,
      requireName(edit.name),
    )
  else if (edit.kind === 'dropItem') dropItem(play, who, handleOf(play, who, edit.key))
  else if (edit.kind === 'itemValue') {
    const handle = handleOf(play, who, edit.key)
    const value = readValue(
      ruleset,
      fieldOfItem(play, handle, edit.id),
      edit.value,
      play.draft.character(who).values.keys(),
    )
    requireCounter(play, who, edit.key, edit.id, value)
    storeItemValue(play, handle, edit.id, value)
  } else if (edit.kind === 'hold') {
    const slot = pick(ruleset, ruleset.slots.values(), edit.slot, nameMessages.slot)
    if (edit.key !== null && handleOf(play, who, edit.key).item.kind !== slot.itemKind) refuse(playMessages.noItem)
    hold(play, who, slot.id, edit.key)
  }
}

function setStandingAnswer(play: Play, who: string, questionId: string, answer: string | null): void {
  const question =
    play.ruleset.questions.get(questionId) ?? refuse(nameMessages.noSuch(nameMessages.question, questionId))
  const labelOf = (id: string | null | undefined): Localised | undefined =>
    id == null ? logMessages.alwaysAsk : question.answers?.members.get(id)
  const { answers } = play.draft.edit(who)
  changed(
    play,
    who,
    question.prompt,
    labelOf(answers.get(questionId)) ?? NONE,
    labelOf(answer) ?? refuse(nameMessages.noSuch(nameMessages.answer, `${answer}`)),
  )
  if (answer === null) answers.delete(questionId)
  else answers.set(questionId, answer)
}

function endingOf(play: Play, who: string, lasts: (Edit & { kind: 'gain' })['lasts']): Ending | null {
  if (!lasts || lasts.amount.trim() === '') return null
  const amount = readWhole(lasts.amount)
  if (amount <= 0) refuse(messages.durationAboveZero)
  return endingFor(
    play,
    lasts.unit === 'round' ? { by: 'rounds' } : { by: 'clock', seconds: SECONDS[lasts.unit] },
    amount,
    who,
  )
}

function applyEdit(play: Play, who: string, edit: Edit, triggered: Call[]): void {
  const { ruleset } = play
  const before = play.draft.character(who)
  switch (edit.kind) {
    case 'name':
      changed(play, who, logMessages.name, verbatim(before.name), verbatim(requireName(edit.value)))
      play.draft.edit(who).name = requireName(edit.value)
      return
    case 'side':
      return setSide(play, who, pick(ruleset, ruleset.sides.values(), edit.value, nameMessages.side).id)
    case 'notes':
      if (before.notes !== edit.value) play.record({ kind: 'say', phrase: logMessages.notesEdited(play.who(who)) })
      play.draft.edit(who).notes = requireNote(edit.value)
      return
    case 'stat':
      return editStat(play, who, edit.id, edit.value)
    case 'field':
      return editField(play, who, pick(ruleset, ruleset.fields.values(), edit.id, nameMessages.field), edit.value)
    case 'addSkill':
      return addSkill(play, who, edit.group, edit.name)
    case 'removeSkill':
      if (!ownSkillOf(edit.id) || !before.values.has(edit.id)) refuse(playMessages.noStat(edit.id))
      changed(play, who, labelOfStat(ruleset, edit.id), before.values.get(edit.id)!, NONE)
      play.draft.edit(who).values.delete(edit.id)
      return
    case 'gain': {
      const mark = pick(ruleset, ruleset.marks.values(), edit.id, nameMessages.mark)
      const note = noteOf(edit.note) ?? (mark.asksFor && refuse(messages.needsNote(mark.label, mark.asksFor)))
      return gainMark(play, who, mark, { source: null, note, ending: endingOf(play, who, edit.lasts) }, triggered)
    }
    case 'ownCondition':
      return gainMark(
        play,
        who,
        ownCondition(requireName(edit.name)),
        { source: null, note: null, ending: endingOf(play, who, edit.lasts) },
        [],
      )
    case 'markNote': {
      const held = before.marks.get(edit.key) ?? refuse(messages.noMark)
      play.draft.edit(who).marks.set(edit.key, { ...held, note: noteOf(edit.note) })
      // A condition's note is the GM's own.
      if (!play.isBelief)
        changed(play, who, labelOfMark(ruleset, held.id), held.note ?? NONE, noteOf(edit.note) ?? NONE)
      return
    }
    case 'lose':
      if (!before.marks.has(edit.key)) refuse(messages.noMark)
      return removeMark(play, who, edit.key, triggered)
    case 'standingAnswer':
      return setStandingAnswer(play, who, edit.question, edit.answer)
    case 'realDice':
      changed(
        play,
        who,
        logMessages.realDice,
        before.realDice ? playMessages.yes : playMessages.no,
        edit.on ? playMessages.yes : playMessages.no,
      )
      play.draft.edit(who).realDice = edit.on
      return
    default:
      return editItems(play, who, edit)
  }
}

/** The GM outranks the rules, and the log says when that was used. What is in hand is anybody's to change. */
export function editSheet(play: Play, who: string, edit: Edit): void {
  if (play.draft.character(who).gone) refuse(playMessages.noCharacter)
  if (edit.kind !== 'hold' && play.log?.length === 0)
    play.record({ kind: 'override', phrase: phraseOf(logMessages.byHand) })
  play.change((each, triggered) => applyEdit(each, who, edit, triggered))
  if (edit.kind !== 'hold' && play.log?.length === 1) play.log.pop()
}
