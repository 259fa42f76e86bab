import isEqual from 'fast-deep-equal/es6/index.js'
import { bondOf } from '../dsl/scene'
import { SCENE, type Type } from '../dsl/types'
import { textOfPhrase, type Item, type Stored } from '../dsl/value'
import { storedField } from '../engine/characters'
import { describeStored } from '../engine/display'
import { addressOf, valueOfFact, type Fact, type FactPart } from '../engine/facts'
import { heldItem, itemAt, nameOfItem } from '../engine/items'
import { labelOfMark } from '../engine/marks'
import { isFriendly } from '../engine/roster'
import { baseOf, labelOfStat, statOf } from '../engine/stats'
import { ownSkillOf, type Character, type HeldMark } from '../engine/world'
import { logMessages } from '../messages/log'
import { playMessages } from '../messages/play'
import { joinTexts, verbatim, type Localised } from '../messages/text'
import { believedWorld, everyBelief, isDeclaredSecret, type Beliefs, type KnownWorld } from './beliefs'
import { cardView, itemTitle } from './card'
import { healthInWords } from './standing'
import { Viewer } from './viewer'

/** Something on a sheet that the players are wrong about, as the GM is shown it. */
export interface SecretView {
  fact: Fact
  part: FactPart
  key: string
  /** What it is, with its true value. */
  truth: string
  /** What the players see in its place; null where they see nothing. */
  seen: string | null
  /** The characters whose players know the truth. */
  knownTo: string[]
}

type Wording = Pick<SecretView, 'truth' | 'seen'>

function wordingOf(truth: Viewer, belief: Viewer, fact: Fact): Wording | null {
  const { who, part, key } = addressOf(fact)
  const { ruleset } = truth
  const [is, seems] = [truth, belief].map(({ world }) => valueOfFact(world, fact))
  const valued = (label: Localised, read: (viewer: Viewer) => string | number | null): Wording | null =>
    read(truth) === read(belief)
      ? null
      : {
          truth: `${truth.say(label)}: ${read(truth) ?? '—'}`,
          seen: isDeclaredSecret(ruleset, fact) ? null : `${read(belief) ?? '—'}`,
        }
  const stored = (type: Type, value: unknown): string =>
    truth.say(describeStored(ruleset, type, (value ?? null) as Stored))
  const present = (label: Localised): Wording | null =>
    !is === !seems
      ? null
      : is
        ? { truth: truth.say(label), seen: null }
        : { truth: truth.say(logMessages.noLonger(label)), seen: truth.say(label) }
  const other = truth.world.characters.get(bondOf(key)?.other ?? '') ?? null
  switch (part) {
    case 'name':
      return valued(logMessages.name, ({ world }) => valueOfFact(world, fact) as string)
    case 'side':
    case 'template':
      return valued(playMessages[part], ({ world }) => stored({ kind: part }, valueOfFact(world, fact)))
    case 'values':
      return statOf(ruleset, key) || ownSkillOf(key)
        ? valued(joinTexts([labelOfStat(ruleset, key), other && verbatim(`(${other.name})`)]), (viewer) =>
            viewer.read((play) => baseOf(play, who, key)),
          )
        : null
    case 'fields': {
      const field = ruleset.fields.get(key)
      return field
        ? valued(field.label, (viewer) =>
            stored(
              field.type,
              viewer.read((play) => storedField(play, who, key)),
            ),
          )
        : null
    }
    case 'marks':
      return is || seems ? present(labelOfMark(ruleset, ((is ?? seems) as HeldMark).id)) : null
    case 'items': {
      if (who === SCENE && ruleset.decks.has(key)) return null
      // A single thing that is no secret is there even when nothing of it is stored.
      const unstored = isDeclaredSecret(ruleset, fact) ? undefined : itemAt(ruleset, new Map(), who, key)
      const items = [is ?? unstored, seems ?? unstored] as (Item | undefined)[]
      if (!items[0] || !items[1]) return is || seems ? present(nameOfItem(ruleset, (is ?? seems) as Item)) : null
      const [title, seen] = [truth, belief].map((viewer, index) =>
        itemTitle(viewer, { owner: who, key, item: items[index]! }),
      )
      return isEqual(items[0], items[1]) ? null : { truth: title!, seen: seen! }
    }
    case 'held': {
      const slot = ruleset.slots.get(key)
      const inHand = (viewer: Viewer): string | null => {
        const handle = viewer.read((play) => heldItem(play, who, key))
        return handle && viewer.say(nameOfItem(ruleset, handle.item))
      }
      return slot ? valued(slot.label, inHand) : null
    }
    case 'fighting':
      return present(logMessages.inEncounter)
    case 'exists':
      return {
        truth: truth.say(textOfPhrase(logMessages.removed(seems as Character))),
        seen: (seems as Character).name,
      }
    default:
      return null
  }
}

/** What the table believes wrongly. */
export interface TableBeliefs {
  /** Their world. */
  viewer: Viewer
  /** By character, or under `SCENE`. Those of somebody who has been removed in secret are under their id too. */
  secrets: Map<string, SecretView[]>
}

/** Of a foe's numbers the players see only its health, and that in words. */
function asSeen(belief: Viewer, fact: Fact, wording: Wording): Wording {
  const { who, part, key } = addressOf(fact)
  const isNumber = ['values', 'fields', 'items', 'held'].includes(part)
  if (!isNumber || !belief.world.characters.has(who) || isFriendly(belief.ruleset, belief.world, who)) return wording
  const isHealth = wording.seen !== null && part === 'values' && key === belief.ruleset.card.bars[0]
  return { ...wording, seen: isHealth ? healthInWords(belief, cardView(belief, who, new Set(), 0, false)) : null }
}

export function tableBeliefs(truth: Viewer, known: KnownWorld, foeNumbers: boolean): TableBeliefs {
  const [[, common], ...others] = [...everyBelief(known)] as [[string, Beliefs], ...[string, Beliefs][]]
  const { ruleset, world, language } = truth
  const viewer = new Viewer(ruleset, believedWorld(ruleset, world, common), language, (who) => known.hidden.has(who))
  const secrets = new Map<string, SecretView[]>()
  for (const fact of common.keys()) {
    const { who, part, key } = addressOf(fact)
    const wording = (world.characters.has(who) || who === SCENE || part === 'exists') && wordingOf(truth, viewer, fact)
    const knownTo = others.flatMap(([player, beliefs]) =>
      beliefs.has(fact) ? [] : (world.characters.get(player)?.name ?? []),
    )
    if (!wording) continue
    const seen = foeNumbers ? wording : asSeen(viewer, fact, wording)
    secrets.set(who, [...(secrets.get(who) ?? []), { fact, part, key, ...seen, knownTo }])
  }
  return { viewer, secrets }
}
