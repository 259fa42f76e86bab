import { diskMessages as messages } from '../messages/disk'
import { joinTexts, type Localised } from '../messages/text'
import { Asides } from './asides'
import type { Read } from './json'

const NOTES_SHOWN = 4

/** What was found wrong while reading, and what that leaves to be done before the next save. */
export class Findings {
  readonly asides = new Asides()
  private readonly notes = new Map<string, Localised>()
  private told = 0

  /** Without `mending`, nothing will be moved or written, and no note says that it was. */
  constructor(readonly mending: boolean) {}

  /** Why a file could not be used, and where it will be kept. */
  unusable(path: string, { status, reason }: Exclude<Read<unknown>, { status: 'read' }>): Localised {
    return status === 'damaged' && this.mending ? joinTexts([reason, messages.keptAs(this.asides.add(path))]) : reason
  }

  note(...sentences: (Localised | null)[]): void {
    const note = joinTexts(sentences)
    this.notes.set(note.en, note)
  }

  private since(first: number): Localised | null {
    const notes = [...this.notes.values()].slice(first)
    const more = notes.length > NOTES_SHOWN ? messages.moreFindings(notes.length - NOTES_SHOWN) : null
    return notes.length > 0 ? joinTexts([...notes.slice(0, NOTES_SHOWN), more]) : null
  }

  get all(): Localised | null {
    return this.since(0)
  }

  /** What has been found since this was last asked. */
  takeNew(): Localised | null {
    const found = this.since(this.told)
    this.told = this.notes.size
    return found
  }
}
