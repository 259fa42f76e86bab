import { imageSize } from 'image-size'
import { createHash } from 'node:crypto'
import { constants, copyFileSync, mkdirSync, readFileSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { pictureSchema } from '../campaign/command'
import { diskMessages } from '../messages/disk'
import { notebookMessages as messages } from '../messages/notebook'
import { refuse } from '../messages/outcome'
import { writeDurably } from './durable'
import { causeOf, ifPossible } from './failure'
import { fileNamesIn } from './folder'
import { BACKUPS } from './kept-files'

export const PICTURES = 'pictures'

export const PICTURE_LIMITS = { megabytes: 20, megapixels: 100, allMegabytes: 1000 }

const TYPES = new Map(Object.entries({ png: 'image/png', jpg: 'image/jpeg', gif: 'image/gif', webp: 'image/webp' }))

const digestOf = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex').slice(0, 32)

function measured(bytes: Uint8Array): ReturnType<typeof imageSize> | null {
  try {
    return imageSize(bytes)
  } catch {
    return null
  }
}

/** The name that a picture is kept under. It goes by what is in the file, whatever that is called. */
function fileOfPicture(name: string, bytes: Uint8Array): string {
  const { megabytes, megapixels } = PICTURE_LIMITS
  const { type = '', width = 0, height = 0 } = measured(bytes) ?? {}
  if (!TYPES.has(type)) refuse(messages.notAPicture(name))
  if (bytes.length > megabytes * 2 ** 20 || width * height > megapixels * 1e6)
    refuse(messages.largePicture(name, megabytes, megapixels))
  return `${digestOf(bytes)}.${type}`
}

/** A campaign's pictures. Each is named by its digest, is written once, and has one spare. */
export class Pictures {
  private size: number | undefined

  constructor(private readonly folder: string) {}

  private pathsOf(file: string): [own: string, spare: string] {
    return [join(this.folder, PICTURES, file), join(this.folder, BACKUPS, PICTURES, file)]
  }

  private intactAt(path: string, file: string): Buffer | null {
    let bytes: Buffer | null = null
    ifPossible(() => (bytes = readFileSync(path)))
    return bytes && file.startsWith(digestOf(bytes)) ? bytes : null
  }

  /** Null if neither it nor its spare is whole. */
  read(file: string): Buffer | null {
    const [own, spare] = this.pathsOf(pictureSchema.parse(file))
    return this.intactAt(own, file) ?? this.intactAt(spare, file)
  }

  addressOf = (file: string): string | null => {
    const bytes = this.read(file)
    return bytes && `data:${TYPES.get(file.split('.')[1]!)};base64,${bytes.toString('base64')}`
  }

  files(): string[] {
    const all = [...fileNamesIn(join(this.folder, PICTURES)), ...fileNamesIn(join(this.folder, BACKUPS, PICTURES))]
    return [...new Set(all)].filter((file) => pictureSchema.safeParse(file).success).sort()
  }

  /** Gives its file, which is on the disk by then. */
  add(name: string, bytes: Uint8Array): string {
    const file = fileOfPicture(name, bytes)
    const [own, spare] = this.pathsOf(file)
    if (this.intactAt(own, file)) return file
    this.size ??= this.files().reduce(
      (sum, one) => sum + (statSync(this.pathsOf(one)[0], { throwIfNoEntry: false })?.size ?? 0),
      0,
    )
    if (this.size + bytes.length > PICTURE_LIMITS.allMegabytes * 2 ** 20)
      refuse(messages.picturesFull(PICTURE_LIMITS.allMegabytes))
    try {
      writeDurably(own, bytes)
    } catch (error) {
      refuse(diskMessages.cannotWrite(causeOf(error)))
    }
    this.size += bytes.length
    ifPossible(() => {
      mkdirSync(dirname(spare), { recursive: true })
      copyFileSync(own, spare, constants.COPYFILE_FICLONE)
    })
    return file
  }

  copyTo(other: Pictures): void {
    for (const file of this.files()) {
      const bytes = this.read(file)
      if (bytes) other.add(file, bytes)
    }
  }
}
