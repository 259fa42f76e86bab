import type { Ruleset } from '../dsl/ruleset'
import type { Phrase, Segment } from '../dsl/value'
import type { Who } from '../engine/events'
import { addressOf, factOf, type Ground, type GroundKind } from '../engine/facts'
import type { Character, World } from '../engine/world'
import { logMessages } from '../messages/log'
import { inEachLanguage, verbatim, type Language, type Localised } from '../messages/text'
import type { Players } from './audience'
import type { Beliefs } from './beliefs'

/** What one reader can be shown of the events around one time. */
export interface Sight {
  hidden: (who: string) => boolean
  /** Whether they are told this one's numbers. */
  open: (who: string) => boolean
  knows: (rests: Ground[] | undefined) => boolean
  nameOf: (who: Who) => Localised
}

export const ALL_SEEING: Sight = {
  hidden: () => false,
  open: () => true,
  knows: () => true,
  nameOf: ({ name }) => verbatim(name),
}

/** A world, and what a reader wrongly believes of it. */
export interface Outlook {
  world: World
  beliefs: Beliefs
}

export interface Viewpoint {
  players: Players
  hidden: (who: string) => boolean
  foeNumbers: boolean
  /** The name that somebody has come to have since, if they were only numbered afresh. */
  renumbered?: (who: string, name: string) => string
}

export function believedOf({ world, beliefs }: Outlook, who: string, part: 'name' | 'side'): string | undefined {
  const character = (beliefs.get(factOf(who, 'exists'))?.value as Character | undefined) ?? world.characters.get(who)
  return (beliefs.get(factOf(who, part))?.value as string | undefined) ?? character?.[part]
}

/** `outlooks` are those before and after the events. */
export function sightOf(
  { sides }: Ruleset,
  outlooks: Outlook[],
  { players, hidden, foeNumbers, renumbered }: Viewpoint,
): Sight {
  const open = (who: string): boolean =>
    !hidden(who) &&
    (foeNumbers ||
      players.includes(who) ||
      outlooks.some((outlook) => sides.get(believedOf(outlook, who, 'side') ?? '')?.players))
  const tests: Record<GroundKind, (who: string) => boolean> = {
    presence: (who) => !hidden(who),
    numbers: open,
    sheet: (who) => outlooks.every(({ beliefs }) => ![...beliefs.keys()].some((fact) => addressOf(fact).who === who)),
    private: (who) => players.length === 1 && players[0] === who,
  }
  const knows = (ground: Ground): boolean => {
    const [kind, who] = ground.split(' ') as [GroundKind, string | undefined]
    return who !== undefined && Object.hasOwn(tests, kind) && tests[kind](who)
  }
  return {
    hidden,
    open,
    knows: (rests) => rests?.every(knows) ?? true,
    nameOf({ id, name }) {
      if (hidden(id)) return logMessages.something
      const alias = outlooks
        .map(({ beliefs }) => beliefs.get(factOf(id, 'name'))?.value as string | undefined)
        .find(Boolean)
      return verbatim(renumbered?.(id, alias ?? name) ?? alias ?? name)
    },
  }
}

const isGuarded = (segment: Segment): segment is Segment & { rests: Ground[] } =>
  typeof segment === 'object' && 'rests' in segment

export const groundsIn = ({ en }: Phrase): Ground[] => en.filter(isGuarded).flatMap(({ rests }) => rests)

/** A text with nothing in it that the reader may not know. */
export function wordsAsSeen(phrase: Phrase, sight: Sight, language: Language): string {
  const words = (segment: Segment): string | number =>
    typeof segment !== 'object'
      ? segment
      : 'id' in segment
        ? sight.nameOf(segment)[language]
        : sight.knows(segment.rests)
          ? segment.text
          : (segment.otherwise ?? '?')
  return phrase[language].map(words).join('')
}

export const maskPhrase = (phrase: Phrase, sight: Sight): Phrase =>
  inEachLanguage((language) => [wordsAsSeen(phrase, sight, language)])
