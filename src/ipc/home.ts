import { z } from 'zod'
import type { AppView } from './contract'
import type { SchemasOf } from './payloads'

/** A folder of rules on the welcome screen. */
export interface RulesetView {
  /** Its folder. */
  id: string
  title: string
  about: string | null
  demo: string | null
  /** For one of the user's own, its folder's name. */
  own: string | null
  /** Its errors. With any, it cannot be played. */
  problems: string[]
}

export interface GameView extends RulesetView {
  addOns: RulesetView[]
}

export interface HomeView {
  games: GameView[]
  /** Add-ons for games that are not here. */
  strays: RulesetView[]
  campaigns: { id: string; name: string; game: string; savedAt: string | null; trouble: string | null }[]
  rulesetFolder: string
}

/** What comes of using some add-ons together. */
export interface Combination {
  problems: string[]
  clashes: string[]
}

export interface HomeRequests {
  /** With no name, a demo. The game and the add-ons are folders. */
  createCampaign: [{ game: string; name: string | null; addOns?: string[] | undefined }, AppView]
  tryAddOns: [{ game: string; addOns: string[] }, Combination]
}

const addOns = z.array(z.string())

export const homeSchemas: SchemasOf<HomeRequests> = {
  createCampaign: z.strictObject({ game: z.string(), name: z.string().nullable(), addOns: addOns.optional() }),
  tryAddOns: z.strictObject({ game: z.string(), addOns }),
}
