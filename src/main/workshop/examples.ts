import { setImmediate as breathe } from 'node:timers/promises'
import { exampleUpdates } from '../../analysis/example-updates'
import { runExample } from '../../analysis/examples'
import type { ExampleView } from '../../ipc/workshop'
import { exampleMessages } from '../../messages/examples'
import { inEachLanguage, verbatim, type Localised } from '../../messages/text'
import type { Workpiece } from './workpiece'

/** The list shows the title already. */
function withoutTitle(title: string, message: Localised): Localised {
  const opening = exampleMessages.failed(title, verbatim(''))
  return inEachLanguage((language) => message[language].replace(opening[language], ''))
}

function offerUpdates(piece: Workpiece, views: ExampleView[]): void {
  for (const { part, text, how } of exampleUpdates(piece.loaded.files, piece.loaded)) {
    const { file, start } = piece.place(part.at)
    const view = views.find(({ at }) => at.file === file && at.start === start)
    const at = part.addOn === piece.addOn ? piece.place(part.whole) : null
    if (view) view.update = { at, text, removes: how === 'removed' }
  }
}

/** Runs sound rules' examples, the ruleset's own first. It lets other requests in between them, and gives up with null. */
export async function runExamples(piece: Workpiece, stillWanted: () => boolean): Promise<ExampleView[] | null> {
  const ruleset = piece.loaded.ruleset!
  const views: ExampleView[] = []
  for (const example of ruleset.examples) {
    await breathe()
    if (!stillWanted()) return null
    const { title, at } = example
    const found = runExample(ruleset, example)
    const failure = found && piece.problem({ ...found, message: withoutTitle(title, found.message) })
    views.push({ title, at: piece.place(at), failure, update: null })
  }
  if (views.some(({ failure }) => failure)) offerUpdates(piece, views)
  return views.sort((a, b) => Number(a.at.file.startsWith('/')) - Number(b.at.file.startsWith('/')))
}
