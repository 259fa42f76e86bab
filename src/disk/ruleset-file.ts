import { z } from 'zod'
import type { RuleFile } from '../dsl/layers'
import { LIMITS } from '../dsl/limits'
import { headingOf } from '../dsl/load'
import { declarationMessages } from '../messages/declarations'
import { diskMessages } from '../messages/disk'
import { installMessages as messages } from '../messages/install'
import { refuse } from '../messages/outcome'
import { decodeRules, DEEPEST_FOLDER } from './rule-files'

const KIND = 'shirma-rules'
const VERSION = 1

const LONGEST_NAME = 100
/** Most file systems allow 255, and a write needs room for a temporary ending. */
const MOST_NAME_BYTES = 220
const WINDOWS_DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)/i
const UNSAFE_SIGNS = /[<>:"/\\|?*\p{Cc}\p{Cf}\p{Cs}]|^[\s.]|[\s.]$|~\d/u

/** One folder of rules, as it travels. It is all text: nothing in it can be a link, or say where to be put. */
export interface SharedRuleset {
  /** Its folder's name, which is what an add-on `extends`. */
  name: string
  files: RuleFile[]
}

const envelopeSchema = z.object({ kind: z.literal(KIND), format: z.int().min(1) })
const sharedSchema = z.object({ name: z.string(), files: z.array(z.object({ name: z.string(), text: z.string() })) })

/** Two names with the same one of these are one file on Windows or macOS. */
export const sameEverywhere = (name: string): string => name.normalize('NFC').toUpperCase().toLowerCase()

const shown = (name: string): string => [...name.replace(/[\p{Cc}\p{Cf}]/gu, '�')].slice(0, 120).join('')

function checkName(name: string, inPath: string): void {
  const tooLong = [...name].length > LONGEST_NAME || Buffer.byteLength(name) > MOST_NAME_BYTES
  if (name === '' || name === 'node_modules' || tooLong || UNSAFE_SIGNS.test(name) || WINDOWS_DEVICE.test(name))
    refuse(messages.unsafeName(shown(inPath)))
}

const leadsOutside = (path: string): boolean => /^[/\\]|^[a-z]:|(^|[/\\])\.\.([/\\]|$)/i.test(path)

export function checkFile({ name, text }: RuleFile): void {
  const steps = name.split('/')
  if (leadsOutside(name)) refuse(messages.outside(shown(name)))
  for (const step of steps) checkName(step, name)
  if (steps.length - 1 > DEEPEST_FOLDER) refuse(messages.tooDeep(shown(name), DEEPEST_FOLDER))
  if (!/\.rules$/i.test(name) || text.includes('\0')) refuse(messages.notARuleFile(shown(name)))
  if (Buffer.byteLength(text) > LIMITS.fileBytes) refuse(messages.about(shown(name), declarationMessages.fileTooLarge))
}

/** A folder may hold many files under one spelling; nothing else may share a name. */
function checkTwins(files: RuleFile[]): void {
  const met = new Map<string, { path: string; isFile: boolean }>()
  for (const { name } of files)
    name.split('/').forEach((_, index, steps) => {
      const [path, isFile] = [steps.slice(0, index + 1).join('/'), index === steps.length - 1]
      const twin = met.get(sameEverywhere(path))
      if (twin && (twin.path !== path || twin.isFile || isFile)) refuse(messages.twins(twin.path, path))
      met.set(sameEverywhere(path), { path, isFile })
    })
}

/** The same test going out as coming in, so that whatever can be exported can be installed anywhere. */
function checked({ name, files }: SharedRuleset): SharedRuleset {
  if (leadsOutside(name)) refuse(messages.outside(shown(name)))
  checkName(name, name)
  if (files.length === 0) refuse(diskMessages.noRuleFiles)
  if (files.length > LIMITS.files) refuse(declarationMessages.tooManyFiles(LIMITS.files))
  files.forEach(checkFile)
  checkTwins(files)
  return {
    name: name.normalize('NFC'),
    files: files.map((file) => ({ name: file.name.normalize('NFC'), text: file.text })),
  }
}

export const packRuleset = (shared: SharedRuleset): string =>
  `${JSON.stringify({ kind: KIND, format: VERSION, ...checked(shared) }, null, 2)}\n`

function parsed(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return null
  }
}

/** A small game is often one `.rules` file, so that is taken too. Refuses whatever could not be written safely. */
export function unpackRuleset(fileName: string, bytes: Uint8Array): SharedRuleset {
  const { text } = decodeRules(bytes) ?? refuse(messages.notRules)
  if (/\.rules$/i.test(fileName)) {
    const lone = checked({ name: fileName.replace(/\.rules$/i, ''), files: [{ name: fileName, text }] })
    return headingOf(lone.files).title === null ? refuse(messages.noHeading) : lone
  }
  const data = parsed(text)
  const { format } = envelopeSchema.safeParse(data).data ?? refuse(messages.notRules)
  if (format > VERSION) refuse(messages.newer)
  return checked(sharedSchema.safeParse(data).data ?? refuse(messages.notRules))
}
