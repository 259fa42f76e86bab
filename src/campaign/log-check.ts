import type { Campaign, Entry } from './campaign'

/** A digest names a file. */
const isDigest = (value: unknown): boolean => typeof value === 'string' && /^[0-9a-f]+$/.test(value)

/** Follows a log that came from elsewhere, to be sure that undo and redo will find what each entry points at. */
export class LogCheck {
  /** Null for an entry that was lost, and may have been of any kind. */
  private readonly kinds: (Entry['kind'] | null)[] = []

  get length(): number {
    return this.kinds.length
  }

  private leadsTo(id: number | null, kind: Entry['kind']): boolean {
    return id === null || this.kinds[id - 1] === kind || this.kinds[id - 1] === null
  }

  private isSound(entry: Entry): boolean {
    switch (entry.kind) {
      case 'command':
        return (
          this.leadsTo(entry.previous, 'command') &&
          entry.changes.every(
            ({ path, before, after }) => path.length > 0 && (path[0] !== 'rules' || [before, after].every(isDigest)),
          )
        )
      case 'undo':
        return this.leadsTo(entry.of, 'command') && this.leadsTo(entry.previous, 'undo')
      case 'redo':
        return this.leadsTo(entry.of, 'command')
      case 'copy':
        return this.leadsTo(entry.previous, 'copy') && entry.until < entry.id
    }
  }

  /** Whether this can be the next entry. */
  takes(entry: Entry): boolean {
    const sound = entry.id === this.length + 1 && this.isSound(entry)
    this.kinds.push('lost' in entry ? null : entry.kind)
    return sound
  }

  endsIn({ undo, redo, lastCopy }: Campaign): boolean {
    return this.leadsTo(undo, 'command') && this.leadsTo(redo, 'undo') && this.leadsTo(lastCopy, 'copy')
  }
}
