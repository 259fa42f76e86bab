import { createHash } from 'node:crypto'
import { LRUCache } from 'lru-cache'
import { z } from 'zod'
import { loadRuleset } from '../dsl/load'
import { errorsAmong, formatProblem, type Problem } from '../dsl/problem'
import type { Ruleset } from '../dsl/ruleset'
import { diskMessages as messages } from '../messages/disk'
import { refuse } from '../messages/outcome'
import { inEachLanguage } from '../messages/text'
import { FORMAT, formatSchema, toJson } from './json'
import type { KeptFiles } from './kept-files'
import type { RulesetOnDisk } from './rulesets'

export const RULES = 'rules'

const nameOf = (digest: string): string => `${RULES}/${digest}.json`

export const ruleCopySchema = z.object({
  /** The name of the game's folder. */
  ruleset: z.string(),
  /** Which of its folders were shipped ones, since the user's own may have the same name. The oldest copies do not say. */
  shipped: z.array(z.string()).optional(),
  files: z.array(z.object({ name: z.string(), text: z.string(), addOn: z.string().optional() })),
})

const fileSchema = ruleCopySchema.extend({ format: formatSchema })

/** All the rule text that a campaign plays by: its game, the add-ons that it picked, and its house rules. */
export type RuleCopy = z.infer<typeof ruleCopySchema>

export const copyOf = ({ gameId, files, shipped }: RulesetOnDisk & Pick<RuleCopy, 'shipped'>): RuleCopy => ({
  ruleset: gameId,
  ...(shipped && { shipped }),
  files,
})

export const hashOfRules = ({ files }: Pick<RuleCopy, 'files'>): string =>
  createHash('sha256')
    .update(toJson(files.map(({ name, text, addOn }) => ({ name, text, addOn }))))
    .digest('hex')
    .slice(0, 16)

export function unplayable(problems: Problem[]): never {
  const first = errorsAmong(problems)[0]!
  return refuse(inEachLanguage((language) => messages.brokenRuleset(formatProblem(first, language))[language]))
}

/** Refuses if it cannot be played. */
export function rulesetOf({ files }: RuleCopy): Ruleset {
  const { ruleset, problems } = loadRuleset(files, { lenient: true })
  return ruleset ?? unplayable(problems)
}

/** Enough to undo and redo a change of rules without compiling. */
const MOST_COMPILED = 3

/** Every rule text that one campaign has played by. None is ever changed or removed, since undo may return to it. */
export class RuleCopies {
  private readonly copies = new Map<string, RuleCopy>()
  private readonly compiled = new LRUCache<string, Ruleset>({ max: MOST_COMPILED })

  constructor(private readonly files: KeptFiles) {}

  /** Gives the digest. The copy reaches the disk before any document that names it. */
  add(copy: RuleCopy, ruleset?: Ruleset): string {
    const parsed = ruleCopySchema.parse(copy)
    const digest = hashOfRules(parsed)
    this.copies.set(digest, parsed)
    this.secure(digest)
    if (ruleset) this.compiled.set(digest, ruleset)
    return digest
  }

  /** Has the copy written with the next save, unless its file is there. */
  secure(digest: string): void {
    if (!this.files.has(nameOf(digest))) this.files.write(nameOf(digest), { format: FORMAT, ...this.read(digest) })
  }

  /** A copy with even one letter changed counts as damaged. */
  read(digest: string): RuleCopy {
    if (!this.copies.has(digest)) {
      const intact = fileSchema.refine((copy) => hashOfRules(copy) === digest)
      this.copies.set(digest, ruleCopySchema.parse(this.files.read(nameOf(digest), intact)))
    }
    return this.copies.get(digest)!
  }

  digests(): string[] {
    return this.files.names(RULES).flatMap((name) => /\/([0-9a-f]+)\.json$/.exec(name)?.[1] ?? [])
  }

  /** Refuses if the copy cannot be read or played. */
  ruleset(digest: string, compile = rulesetOf): Ruleset {
    if (!this.compiled.has(digest)) this.compiled.set(digest, compile(this.read(digest)))
    return this.compiled.get(digest)!
  }
}
