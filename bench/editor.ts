import { join } from 'node:path'
import { readRuleset } from '../src/disk/rulesets'
import { completionsAt } from '../src/dsl/editor/complete'
import { highlight } from '../src/dsl/editor/highlight'
import { Library } from '../src/dsl/editor/library'
import { timeEach, type Figure } from './measure'

const FILE = 'combat.rules'

export function measure(): Figure[] {
  const library = new Library(readRuleset(join(process.cwd(), 'rulesets', 'cursed-world')).files)
  const { text } = library.file(FILE)
  const cursor = text.indexOf('actor.dex') + 'actor.'.length
  let keys = 0
  // Each run has a text of its own, as each key does, so that nothing remembered of this file is used.
  const typed = (): Library => library.with(FILE, `${text}# ${keys++}`)
  const [colouring, completion] = timeEach(
    () => highlight(typed(), FILE),
    () => completionsAt(typed(), FILE, cursor),
  )
  return [
    { work: 'Colouring a whole file after typing, with its check', value: colouring, unit: 'ms' },
    { work: 'Completions after “actor.”, with the check that they need', value: completion, unit: 'ms' },
  ]
}
