import type { AppView } from '../ipc/contract'
import type { RequestTable } from '../ipc/payloads'
import type { Desk } from './desk'
import { RulesetWatch } from './ruleset-watch'
import type { Windows } from './windows'

export type HandlersOf<Table extends RequestTable<Table>> = {
  [Name in keyof Table]: (payload: Table[Name][0]) => Table[Name][1] | Promise<Table[Name][1]>
}

/** What every handler works with. */
export interface Host {
  desk: Desk
  windows: Windows
  rulesetWatch: RulesetWatch
  /** Makes a handler that does the work, brings the other windows up to date, and answers with the new view. */
  thenView: <Given>(work: (payload: Given) => unknown) => (payload: Given) => Promise<AppView>
}

export const hostFor = (desk: Desk, windows: Windows): Host => ({
  desk,
  windows,
  rulesetWatch: new RulesetWatch(desk.folders.installedRulesets),
  thenView: (work) => async (payload) => {
    await work(payload)
    windows.refresh()
    return desk.view()
  },
})
