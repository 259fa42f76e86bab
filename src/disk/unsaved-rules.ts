import { join, relative, resolve, sep } from 'node:path'
import { z } from 'zod'
import { attempt } from '../messages/outcome'
import { joinTexts, type Localised } from '../messages/text'
import { workshopMessages as messages } from '../messages/workshop'
import { DocumentFile } from './document-file'
import { causeOf } from './failure'
import { Findings } from './findings'
import { FORMAT, formatSchema } from './json'

/** Text that has been typed into a rule file and not saved. */
export interface FileDraft {
  file: string
  /** The file as it was when the typing began; null if there was none. If it differs now, somebody else has saved. */
  from: string | null
  text: string
}

const schema = z.object({
  format: formatSchema,
  /** By the ruleset's folder, from the data folder, so that the data folder can be moved. */
  rulesets: z.map(z.string(), z.array(z.object({ file: z.string(), from: z.string().nullable(), text: z.string() }))),
})

/** The workshop's unsaved text. It is kept apart from the rulesets, so that nothing plays or shares it. */
export class UnsavedRules {
  /** Why text cannot be kept now. */
  trouble: Localised | null
  /** What was found damaged in reading. */
  readonly notice: Localised | null = null
  private readonly file: DocumentFile<z.infer<typeof schema>>
  private readonly rulesets: Map<string, FileDraft[]>
  /** A file that is a newer version's, or that the system will not give, is left alone. */
  private readonly writable: boolean

  constructor(private readonly home: string) {
    const findings = new Findings(true)
    this.file = new DocumentFile(join(home, 'workshop', 'unsaved.json'), schema, findings)
    const read = attempt(() => this.file.read())
    const { current, previous } = this.file.troubles
    this.writable = read.ok
    this.rulesets = (read.ok && read.value?.rulesets) || new Map<string, FileDraft[]>()
    this.trouble = read.ok ? null : messages.notKept(read.reason)
    if (read.ok && findings.asides.any) this.notice = joinTexts([current, previous, current && messages.someLost])
  }

  get folders(): string[] {
    return [...this.rulesets.keys()].map((key) => resolve(this.home, key))
  }

  of(folder: string): FileDraft[] {
    return this.rulesets.get(this.keyOf(folder)) ?? []
  }

  /** If they cannot be written they still hold until the app closes. */
  keep(folder: string, drafts: FileDraft[]): void {
    if (!this.trouble && JSON.stringify(drafts) === JSON.stringify(this.of(folder))) return
    if (drafts.length > 0) this.rulesets.set(this.keyOf(folder), drafts)
    else this.rulesets.delete(this.keyOf(folder))
    if (!this.writable) return
    try {
      this.file.write({ format: FORMAT, rulesets: this.rulesets })
      this.trouble = null
    } catch (error) {
      this.trouble = messages.notKept(causeOf(error))
    }
  }

  private keyOf(folder: string): string {
    return relative(this.home, folder).split(sep).join('/')
  }
}
