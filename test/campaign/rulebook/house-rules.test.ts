import fc from 'fast-check'
import { readdirSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import {
  contradictedExamples,
  takenBack,
  withExampleUpdates,
  withHouseRule,
} from '../../../src/analysis/house-rules/files'
import { isRule, keyOfPart, sourceOf } from '../../../src/dsl/rewrite/rule-text'
import { loadAndRehearse } from '../../../src/disk/rulesets'
import { runExample } from '../../../src/analysis/examples'
import { shipped } from '../game'
import { IS_LONG } from '../../runs'
import { compiled } from './changing-game'

const NUMBER = /(?<![\p{L}\d_]|#.*|^[^"\n]*"[^"\n]*)\d+/gmu

describe.each(readdirSync(new URL('../../../rulesets', import.meta.url)).filter((name) => name !== 'order.txt'))(
  'in %s',
  (name) => {
    it.runIf(IS_LONG)(
      'a house rule with another number leaves no example failing, and can be taken back',
      { timeout: 60_000 },
      () => {
        const rules = shipped(name)
        const about = { game: rules.gameId, language: rules.ruleset!.language }
        const parts = rules.parts.filter(
          (part) =>
            isRule(part) &&
            !['example', 'page', 'reader'].includes(part.keyword) &&
            sourceOf(rules.files, part, about.language).search(NUMBER) >= 0,
        )
        let updated = 0
        fc.assert(
          fc.property(fc.constantFrom(...parts), (part) => {
            const house = withHouseRule([], rules, part, about).files.map((file) =>
              /^(ruleset|игра) /m.test(file.text)
                ? file
                : { ...file, text: file.text.replace(NUMBER, (digits) => `${Number(digits) + 1}`) },
            )
            const files = [...rules.files, ...house]
            const loaded = loadAndRehearse(files)
            fc.pre(loaded.ruleset !== null)
            const updates = contradictedExamples({ ...loaded, files }, about.language)
            const mended = compiled(withExampleUpdates(files, updates, about))
            updated += updates.length
            expect(mended.ruleset.examples.flatMap((example) => runExample(mended.ruleset, example) ?? [])).toEqual([])
            expect(mended.parts.filter(({ stale }) => stale)).toEqual([])
            expect(takenBack(mended.files, [keyOfPart(part)])).toEqual(rules.files)
          }),
          { seed: 6, numRuns: 6, endOnFailure: true },
        )
        expect(updated).toBeGreaterThan(0)
      },
    )
  },
)
