import type { RuleFile } from '../../dsl/layers'
import { headingOf, loadRuleset, uniformText } from '../../dsl/load'
import { quoted } from '../../dsl/starter'
import type { Language } from '../../messages/text'

/** The small whole games that a new one starts from, in the order offered. Each is a folder of `starters`. */
export const STARTERS = ['basic', 'moves', 'scene-aspects', 'wild-die'] as const

export type Starter = (typeof STARTERS)[number]

export interface ListedStarter {
  id: Starter
  title: string
  about: string
}

// The bundler takes them in, so every kind of package has them. It is a function so that this file loads without a bundler.
const texts = (): Record<string, string> =>
  import.meta.glob<string>('../../../starters/*/*/*.rules', {
    query: '?raw',
    import: 'default',
    eager: true,
  })

function filesOf(starter: Starter, language: Language): RuleFile[] {
  const folder = `../../../starters/${starter}/${language}/`
  return Object.entries(texts())
    .filter(([path]) => path.startsWith(folder))
    .map(([path, text]) => ({ name: path.slice(folder.length).normalize('NFC'), text: uniformText(text) }))
}

export const listStarters = (language: Language): ListedStarter[] =>
  STARTERS.map((id) => {
    const { title, about } = loadRuleset(filesOf(id, language)).ruleset!
    return { id, title: title[language], about: about![language] }
  })

/** A starter's files, with `title` in place of its own. */
export function starterFiles(language: Language, title: string, starter: Starter = 'basic'): RuleFile[] {
  const files = filesOf(starter, language)
  const own = quoted(headingOf(files).title!)
  return files.map(({ name, text }) => ({ name, text: text.replace(own, () => quoted(title)) }))
}
