import type { Description } from '../../../dsl/editor/describe'
import type { Language } from '../../../messages/text'

/** A ruleset's words go in as text, never as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), { className })
  made.append(...children)
  return made
}

const withSamples = (about: string): (Node | string)[] =>
  about.split('`').map((piece, index) => (index % 2 === 0 ? piece : element('code', '', piece)))

export function helpCard({ title, sort, about, source }: Description, language: Language): HTMLElement {
  const heading = [title && element('strong', '', title[language]), sort && element('span', 'hint', sort[language])]
  const parts = [
    element('p', 'wrap', ...heading.filter((part) => part !== null)),
    about && element('p', '', ...withSamples(about[language])),
    source !== null && element('pre', '', source),
  ]
  return element('div', 'help-card stack', ...parts.filter((part) => part instanceof Node))
}
