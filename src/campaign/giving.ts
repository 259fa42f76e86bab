import { isCounted } from '../dsl/own-kinds'
import { SCENE } from '../dsl/types'
import { moveGoods, moveItem } from '../engine/belongings'
import { requireName } from '../engine/characters'
import type { Play } from '../engine/play'
import { readWhole } from '../engine/stored'
import { belongingMessages as messages } from '../messages/belongings'
import { refuse } from '../messages/outcome'
import { playMessages } from '../messages/play'
import type { CommandOf } from './command'

export function give(play: Play, { from, to, what }: CommandOf<'give'>): void {
  if (from === to) refuse(messages.sameHands)
  for (const hands of [from, to])
    if (hands !== null && hands !== SCENE && play.draft.character(hands).gone) refuse(playMessages.noCharacter)
  if ('key' in what) {
    if (from === null || isCounted(play.draft.items(from).get(what.key)?.kind ?? '')) refuse(playMessages.noItem)
    return play.change((each) => moveItem(each, from, to, what.key))
  }
  const count = readWhole(what.count)
  if (count <= 0) refuse(messages.countAboveZero)
  const name = what.name === null ? null : requireName(what.name)
  play.change((each) => moveGoods(each, from, to, name, count))
}
