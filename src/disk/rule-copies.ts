import { createHash } from 'node:crypto'
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { loadRuleset } from '../dsl/load'
import { formatProblem, type Problem } from '../dsl/problem'
import type { Ruleset } from '../dsl/ruleset'
import { diskMessages as messages } from '../messages/disk'
import { refuse } from '../messages/outcome'
import { inEachLanguage } from '../messages/text'
import { writeDurably } from './durable'
import { causeOf } from './failure'
import { FORMAT, readJson, toJson } from './json'

const files = z.array(z.object({ name: z.string(), text: z.string() }))

/** `shipped` tells a shipped folder from one of the user's that has the same name. The oldest copies do not say. */
const source = z.object({ ruleset: z.string(), shipped: z.boolean().optional(), files })

export const ruleCopySchema = source.extend({ addOns: z.array(source).optional(), houseRules: files.optional() })

const fileSchema = ruleCopySchema.extend({ format: z.literal(FORMAT) })

/** The text of one folder of rules, and that folder's name. */
export type RuleSource = z.infer<typeof source>

/** All the rule text that a campaign plays by: its game, the add-ons that it picked, and its own. */
export type RuleCopy = z.infer<typeof ruleCopySchema>

export function digestOf({ files, addOns = [], houseRules = [] }: RuleCopy): string {
  const layers = [...addOns.map((addOn) => [addOn.ruleset, addOn.files]), ...houseRules]
  return createHash('sha256')
    .update(toJson([...files, ...layers]))
    .digest('hex')
    .slice(0, 16)
}

export function unplayable(problems: Problem[]): never {
  const first = problems.find(({ severity }) => severity === 'error')!
  return refuse(inEachLanguage((language) => messages.brokenRuleset(formatProblem(first, language))[language]))
}

/** Enough to undo and redo a change of rules without compiling. */
const MOST_COMPILED = 3

/** Every rule text that one campaign has played by. None is ever changed or removed, since undo may return to it. */
export class RuleCopies {
  private readonly folder: string
  private readonly compiled = new Map<string, Ruleset>()

  constructor(campaignFolder: string) {
    this.folder = join(campaignFolder, 'rules')
  }

  private pathOf(digest: string): string {
    return join(this.folder, `${digest}.json`)
  }

  private remember(digest: string, ruleset: Ruleset): Ruleset {
    this.compiled.delete(digest)
    this.compiled.set(digest, ruleset)
    if (this.compiled.size > MOST_COMPILED) this.compiled.delete([...this.compiled.keys()][0]!)
    return ruleset
  }

  /** Gives the digest once the copy is on the disk, so that no state ever names a copy that is not. */
  add(copy: RuleCopy, ruleset?: Ruleset): string {
    const digest = digestOf(copy)
    try {
      writeDurably(this.pathOf(digest), toJson({ format: FORMAT, ...ruleCopySchema.parse(copy) }))
    } catch (error) {
      refuse(messages.cannotWrite(causeOf(error)))
    }
    if (ruleset) this.remember(digest, ruleset)
    return digest
  }

  read(digest: string): RuleCopy {
    const read = readJson(this.pathOf(digest), fileSchema)
    return read.status === 'read' ? ruleCopySchema.parse(read.data) : refuse(read.reason)
  }

  digests(): string[] {
    return existsSync(this.folder)
      ? readdirSync(this.folder).flatMap((name) => /^([0-9a-f]+)\.json$/.exec(name)?.[1] ?? [])
      : []
  }

  /** Refuses if the copy cannot be read or played. */
  ruleset(digest: string): Ruleset {
    const known = this.compiled.get(digest)
    if (known) return known
    const { ruleset, problems } = loadRuleset(this.read(digest).files)
    return this.remember(digest, ruleset ?? unplayable(problems))
  }
}
