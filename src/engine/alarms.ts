import { OWN_KINDS } from '../dsl/own-kinds'
import { SCENE } from '../dsl/types'
import { phraseOf, type Item } from '../dsl/value'
import { belongingMessages as messages } from '../messages/belongings'
import { nameOfItem } from './items'
import type { Play } from './play'
import type { World } from './world'

export const dueOf = ({ values }: Item): number => values.get('due') as number

/** The soonest first. */
export const alarmsIn = ({ things }: World): [key: string, alarm: Item][] =>
  [...things].filter(([, { kind }]) => kind === OWN_KINDS.alarm).sort(([, a], [, b]) => dueOf(a) - dueOf(b))

/** One that the players do not know of is not in their world, so it rings for the GM alone. */
export function ringAlarms(play: Play): void {
  for (const [key, alarm] of alarmsIn(play.world))
    if (dueOf(alarm) <= play.world.clock)
      play.change((each) => {
        const known = each.world.things.get(key)
        if (!known) return
        each.draft.editItems(SCENE).delete(key)
        each.record({ kind: 'say', phrase: phraseOf(messages.rings(nameOfItem(each.ruleset, known))), outcome: true })
      })
}
