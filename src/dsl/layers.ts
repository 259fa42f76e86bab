import type { Language, Localised } from '../messages/text'
import type { Place } from './problem'
import type { DeclarationKeyword } from './syntax/keywords'
import type { WrittenDeclaration } from './syntax/tree'

/** A game and its add-ons are one list of files: the game's first, then each add-on's in the order that they apply. */
export interface RuleFile {
  /** Its path inside the ruleset's folder; an add-on's is made by `addOnFile`, so that no two layers share a name. */
  name: string
  text: string
  addOn?: string | undefined
}

export const addOnFile = (addOn: string, path: string, text: string): RuleFile => ({
  name: `+${addOn}/${path}`,
  text,
  addOn,
})

export const pathInLayer = ({ name, addOn }: Pick<RuleFile, 'name' | 'addOn'>): string =>
  addOn !== undefined && name.startsWith(`+${addOn}/`) ? name.slice(addOn.length + 2) : name

/** The game itself, whose `addOn` is null, or one add-on. */
export interface RuleLayer {
  addOn: string | null
  title: Localised | null
  about: Localised | null
  /** The identity, or the folder's name, of the game or add-on that it builds on. */
  extends: string | null
  /** What add-ons may call it in place of its folder's name. */
  identity: string | null
  authors: Localised | null
  licence: Localised | null
  language: Language
}

/** A declaration that is in force once every add-on has had its say. */
export interface RulePart {
  keyword: DeclarationKeyword
  /** An example goes by its title. It is empty where a game has just one, as with the card. */
  name: string
  title: Localised | null
  addOn: string | null
  /** Its heading. */
  at: Place
  whole: Place
  /** With every change written in. */
  declaration: WrittenDeclaration
  group: string | null
  /** It stands in the place of an earlier layer's. */
  replaces: boolean
  changes: { addOn: string; whole: Place }[]
  /** An example that is left out, since a later layer has changed what it speaks of. */
  stale: boolean
}

/** Two add-ons that touch the same part, the earlier first. */
export interface Clash {
  keyword: DeclarationKeyword
  name: string
  addOns: [string, string]
  places: [Place, Place]
  message: Localised
}
