import { existsSync, mkdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { renamePatiently, writeDurably } from '../../disk/durable'
import type { Folders } from '../../disk/home'
import { DEEPEST_FOLDER, readFolder } from '../../disk/rule-files'
import { changeOwn, writeRuleFile } from '../../disk/rule-writing'
import type { FileDraft } from '../../disk/unsaved-rules'
import { LIMITS } from '../../dsl/limits'
import { uniformText } from '../../dsl/load'
import { declarationMessages } from '../../messages/declarations'
import { refuse } from '../../messages/outcome'
import { workshopMessages as messages } from '../../messages/workshop'

/** What some system would refuse or hide, or Shirma would not read. A ruleset may be sent to any of them. */
const BAD_STEP = /^$|^[. ]|[. ]$|[\\:*?"<>|\p{Cc}]|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)|^node_modules$/iu

function isGoodPath(path: string): boolean {
  const steps = path.split('/')
  const isGood = (step: string): boolean => !BAD_STEP.test(step) && Buffer.byteLength(step) <= LIMITS.name
  return /\.rules$/i.test(path) && steps.length <= DEEPEST_FOLDER + 1 && steps.every(isGood)
}

/** The files in one ruleset's own folder. Each change starts from what is on the disk at that moment. */
export class OwnFiles {
  constructor(
    private readonly folders: Folders,
    private readonly folder: string,
  ) {}

  read(): Map<string, string> {
    return new Map(readFolder(this.folder).files.map(({ name, text }) => [name, uniformText(text)]))
  }

  /** False, with nothing written, if the file is not what the draft started from. */
  save({ file, from, text }: FileDraft, onDisk = this.read()): boolean {
    if (onDisk.get(file) === text) return true
    if ((onDisk.get(file) ?? null) !== from) return false
    if (Buffer.byteLength(text) > LIMITS.fileBytes) refuse(messages.cannotWrite(file, declarationMessages.fileTooLarge))
    writeRuleFile(this.folders, from === null ? this.freePath(file, onDisk) : join(this.folder, file), text)
    return true
  }

  /** Copies a file, byte for byte, to a name beside it that is not read as rules, and gives that path. */
  keepBeside(file: string): string {
    const path = this.pathOf(file)
    let number = 1
    const copy = (): string => `${path}.other-${number}.txt`
    while (existsSync(copy())) number++
    changeOwn(this.folders, copy(), () => writeDurably(copy(), readFileSync(path)))
    return copy()
  }

  add(typed: string): string {
    const [file, onDisk] = [withEnding(typed), this.read()]
    if (onDisk.size >= LIMITS.files) refuse(declarationMessages.tooManyFiles(LIMITS.files))
    writeRuleFile(this.folders, this.freePath(file, onDisk), '')
    return file
  }

  rename(file: string, typed: string): string {
    const [name, path, others] = [withEnding(typed), this.pathOf(file), this.read()]
    others.delete(file)
    // Where case does not matter, a name that differs only in it would seem to be taken.
    const onlyCase = name.toLowerCase() === file.toLowerCase() && !others.has(name)
    const target = onlyCase ? join(this.folder, name) : this.freePath(name, others)
    changeOwn(this.folders, path, () => {
      mkdirSync(dirname(target), { recursive: true })
      renamePatiently(path, target)
    })
    return name
  }

  /** Of a file that is there. */
  pathOf(file: string): string {
    return this.read().has(file) ? join(this.folder, file) : refuse(messages.fileGone(file))
  }

  private freePath(file: string, onDisk: Map<string, string>): string {
    if (!isGoodPath(file)) refuse(messages.badFileName(file))
    const path = join(this.folder, file)
    const isTaken = existsSync(path) || [...onDisk.keys()].some((other) => other.toLowerCase() === file.toLowerCase())
    return isTaken ? refuse(messages.fileExists(file)) : path
  }
}

const withEnding = (typed: string): string =>
  `${typed
    .normalize('NFC')
    .trim()
    .replace(/\.rules$/i, '')}.rules`
