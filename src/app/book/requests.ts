import { z } from 'zod'
import { requireOutside, saveExport } from '../../disk/export-file'
import type { RuleText } from '../../dsl/rewrite/rule-text'
import { bookMessages as messages } from '../../messages/book'
import { exportMessages } from '../../messages/export'
import { refuse } from '../../messages/outcome'
import { verbatim } from '../../messages/text'
import { workshopMessages } from '../../messages/workshop'
import { blankSheet } from '../../views/book/blank-sheet'
import { bookOf } from '../../views/book/book'
import type { BookOrder } from '../../views/book/reading'
import type { App } from '../app'
import { askWhereToSave } from '../files'
import { request } from '../request'
import { bookView } from '../rulebook/rule-detail'
import { BOOK_FORMATS, bookIn } from './formats'

/** A folder in the workshop, as it has been typed; with null, the open campaign's rules. */
const ofRules = z.strictObject({ ruleset: z.string().nullable() })

function rulesOf(app: App, ruleset: string | null): RuleText {
  return ruleset === null
    ? app.open.rules.inPlay
    : (app.workshop.bench(ruleset).sound ?? refuse(workshopMessages.mendFirst))
}

export const gmOrder = (app: App, inPlay = true): BookOrder => ({
  ...{ language: app.language, secrets: true, foes: true, links: inPlay },
  options: inPlay ? app.open.campaign.state.world.options : new Map(),
})

const order = ofRules.extend({ format: z.enum(BOOK_FORMATS), what: z.enum(['book', 'sheet']), foes: z.boolean() })

/** For the players. Gives the file's path, or null if the GM thought better of it. */
async function saveBook(app: App, { ruleset, format, what, foes }: z.infer<typeof order>): Promise<string | null> {
  const { language, host, folders } = app
  const rules = rulesOf(app, ruleset)
  const reading = { ...gmOrder(app, ruleset === null), secrets: false, foes, links: false }
  const text = bookIn(format, what === 'sheet' ? blankSheet(rules, language) : bookOf(rules, reading), language)
  const name = [rules.ruleset!.title, ...(what === 'sheet' ? [messages.blankSheet] : [])]
    .map((words) => words[language])
    .join(' — ')
  const path = await askWhereToSave(
    app,
    { title: messages.save, kind: verbatim(format.toUpperCase()), extensions: [format] },
    name,
  )
  if (path === null) return null
  requireOutside([folders.campaigns], path)
  const print = (): Promise<Uint8Array> =>
    host
      .print(text, { signal: new AbortController().signal, onProgress: () => undefined })
      .catch(({ message }: Error) => refuse(exportMessages.cannotPrint(message)))
  saveExport(path, format === 'pdf' ? await print() : text)
  return path
}

export const bookRequests = {
  book: request(ofRules, (app, { ruleset }) => bookView(rulesOf(app, ruleset), gmOrder(app, ruleset === null))),
  saveBook: request(order, saveBook),
}
