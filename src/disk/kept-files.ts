import { constants, copyFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { z } from 'zod'
import { diskMessages as messages } from '../messages/disk'
import { refuse } from '../messages/outcome'
import { joinTexts } from '../messages/text'
import { writeDurably } from './durable'
import { ifPossible } from './failure'
import type { Findings } from './findings'
import { fileNamesIn } from './folder'
import { fromJson, readJson, sealed, toJson, type Read } from './json'

export const BACKUPS = 'backups'

const spareOf = (name: string): string => `${BACKUPS}/${name}.gz`
const packed = (content: string | Buffer): Buffer => gzipSync(content, { level: 1 })

/**
 * The files of a campaign that are written once: its rule text, and the closed parts of its log. Each has a packed
 * spare, which stands in for it when it is damaged. A name is a path inside the campaign's folder, with `/`.
 */
export class KeptFiles {
  constructor(
    readonly folder: string,
    private readonly findings: Findings,
    /** The text of each file that is not on the disk yet. */
    readonly unwritten = new Map<string, string>(),
  ) {}

  private pathOf(name: string): string {
    return join(this.folder, name)
  }

  /** The file, or else its spare. `missing` and `damaged` mean that neither is good. */
  find<Data>(name: string, schema: z.ZodType<Data>): Read<Data> {
    const unwritten = this.unwritten.get(name)
    if (unwritten !== undefined) return { status: 'read', data: schema.parse(fromJson(unwritten)) }
    const own = readJson(this.pathOf(name), schema)
    if (own.status === 'read' || own.status === 'newer') return own
    const spare = readJson(this.pathOf(spareOf(name)), schema)
    if (own.status === 'unreadable') return spare.status === 'read' ? spare : own
    if (spare.status === 'newer' || spare.status === 'unreadable') return spare
    const trouble = this.findings.unusable(this.pathOf(name), own)
    if (spare.status !== 'read') {
      const second = spare.status === 'damaged' ? this.findings.unusable(this.pathOf(spareOf(name)), spare) : null
      return { status: own.status, reason: joinTexts([trouble, second]) }
    }
    this.findings.note(trouble, messages.spareUsed)
    if (this.findings.mending) this.write(name, spare.data)
    return spare
  }

  read<Data>(name: string, schema: z.ZodType<Data>): Data {
    const found = this.find(name, schema)
    return found.status === 'read' ? found.data : refuse(found.reason)
  }

  /** It can be read at once, and reaches the disk before the next document does. */
  write(name: string, data: unknown): void {
    this.unwritten.set(name, sealed(toJson(data)))
  }

  has(name: string): boolean {
    return this.unwritten.has(name) || existsSync(this.pathOf(name))
  }

  /** Throws what the system throws, and can then be tried again. */
  flush(): void {
    this.findings.asides.move()
    for (const [name, text] of this.unwritten) {
      writeDurably(this.pathOf(name), text)
      if (!existsSync(this.pathOf(spareOf(name))))
        ifPossible(() => writeDurably(this.pathOf(spareOf(name)), packed(text)))
      this.unwritten.delete(name)
    }
  }

  private spareNames(inside: string): string[] {
    return fileNamesIn(this.pathOf(`${BACKUPS}/${inside}`)).flatMap((file) =>
      file.endsWith('.json.gz') ? `${inside}/${file.slice(0, -'.gz'.length)}` : [],
    )
  }

  private ownNames(inside: string): string[] {
    return fileNamesIn(this.pathOf(inside)).flatMap((file) => (file.endsWith('.json') ? `${inside}/${file}` : []))
  }

  /** Sorted, with those of which only the spare is left. */
  names(inside: string): string[] {
    const unwritten = [...this.unwritten.keys()].filter((name) => name.startsWith(`${inside}/`))
    return [...new Set([...this.ownNames(inside), ...this.spareNames(inside), ...unwritten])].sort()
  }

  /** Has a file that the campaign does not use moved out of the way. */
  disown(name: string): void {
    for (const path of [name, spareOf(name)]) this.findings.asides.add(this.pathOf(path), 'unused')
  }

  /** Gives a spare to the last `most` files that have none. One of a half-synced file would be synced over the good spare. */
  addSpares(inside: string, most: number): void {
    const spared = new Set(this.spareNames(inside))
    const alone = this.ownNames(inside).filter((name) => !spared.has(name))
    for (const name of alone.sort().slice(-most))
      if (readJson(this.pathOf(name), z.unknown()).status === 'read')
        writeDurably(this.pathOf(spareOf(name)), packed(readFileSync(this.pathOf(name))))
  }

  /** As they are, damaged or not: the copy finds that out as this campaign would. */
  copyTo(other: KeptFiles, names: string[]): void {
    for (const name of names) {
      if (this.unwritten.has(name)) other.unwritten.set(name, this.unwritten.get(name)!)
      for (const file of [name, spareOf(name)].filter((file) => existsSync(this.pathOf(file)))) {
        mkdirSync(dirname(other.pathOf(file)), { recursive: true })
        copyFileSync(this.pathOf(file), other.pathOf(file), constants.COPYFILE_FICLONE)
      }
    }
  }
}
