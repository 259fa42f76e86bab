import type { Campaign, Table } from '../campaign'
import { newestFirst } from '../history'
import { lineOf, type Line } from '../lines'
import { attempt } from '../../messages/outcome'

export interface EntryView {
  id: number
  undone: boolean
  lines: Line[]
}

export interface LogView {
  entries: EntryView[]
  hasEarlier: boolean
  /** Why the entries before these cannot be read. */
  trouble: string | null
}

/** The last `count` commands, oldest first. */
export function logView({ entry, language }: Table, { logLength }: Campaign, count: number): LogView {
  const entries: EntryView[] = []
  const reading = attempt(() => {
    for (const found of newestFirst(entry, logLength)) {
      if (entries.length === count) return true
      entries.push({
        id: found.entry.id,
        undone: found.undone,
        lines: found.entry.events.map((event) => lineOf(event, language)),
      })
    }
    return false
  })
  return {
    entries: entries.reverse(),
    hasEarlier: reading.ok && reading.value,
    trouble: reading.ok ? null : reading.reason[language],
  }
}
