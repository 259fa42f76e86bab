import { diskMessages as messages } from '../messages/disk'
import { joinTexts, type Localised } from '../messages/text'
import { Asides } from './asides'
import type { Read } from './json'

const NOTES_SHOWN = 4

function summed(notes: Localised[]): Localised | null {
  const more = notes.length > NOTES_SHOWN ? messages.moreFindings(notes.length - NOTES_SHOWN) : null
  return notes.length > 0 ? joinTexts([...notes.slice(0, NOTES_SHOWN), more]) : null
}

/** What was found wrong while reading, and what that leaves to be done before the next save. */
export class Findings {
  readonly asides = new Asides()
  private readonly notes = new Map<string, Localised>()
  private readonly told = new Set<string>()
  /** The notes about files that may yet come. */
  private readonly awaited = new Set<string>()
  private readonly withdrawn: Localised[] = []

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

  /** About a file that a cloud drive may yet bring. */
  noteAwaited(...sentences: Localised[]): void {
    this.note(...sentences, messages.mayCome)
    this.awaited.add(joinTexts([...sentences, messages.mayCome]).en)
  }

  /** Some of those files have come. What is still missing is noted again as it is read. */
  withdrawAwaited(): void {
    for (const key of this.awaited) {
      this.withdrawn.push(this.notes.get(key)!)
      this.notes.delete(key)
      this.told.delete(key)
    }
    this.awaited.clear()
  }

  /** The notes that have stopped being true since this was last asked. */
  takeWithdrawn(): Localised[] {
    return this.withdrawn.splice(0)
  }

  get all(): Localised | null {
    return summed([...this.notes.values()])
  }

  /** What has been found since this was last asked. */
  takeNew(): Localised | null {
    const fresh = [...this.notes.values()].filter(({ en }) => !this.told.has(en))
    for (const { en } of fresh) this.told.add(en)
    return summed(fresh)
  }
}
