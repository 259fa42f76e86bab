import type { Language } from '../../messages/text'
import { markdownNodes, type PageNode } from '../../notebook/markdown'

/** The manual's own page, which the bundler takes in. */
export function tutorialIn(language: Language): PageNode[] {
  const pages = import.meta.glob<string>('../../../docs/tutorial*.md', {
    query: '?raw',
    import: 'default',
    eager: true,
  })
  return markdownNodes(pages[`../../../docs/tutorial${language === 'en' ? '' : `.${language}`}.md`]!)
}
