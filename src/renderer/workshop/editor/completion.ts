import {
  autocompletion,
  snippet,
  type Completion as Option,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete'
import type { Extension } from '@codemirror/state'
import { completionsAt, type Completion, type Completions } from '../../../dsl/editor/complete'
import { fold } from '../../../messages/suggestion'
import type { Language } from '../../../messages/text'
import { helpCard } from './help-card'
import { isLong, type Surroundings } from './surroundings'

/** Those that start with what was typed, and then those with a word in their name or title that does. */
function matching(options: Completion[], typed: string, language: Language): Completion[] {
  const wanted = fold(typed)
  const starts = ({ label }: Completion): boolean => fold(label).startsWith(wanted)
  const holds = ({ label, title, isKeyword }: Completion): boolean =>
    !isKeyword &&
    fold(`${label} ${title?.[language] ?? ''}`)
      .split(/[ _]/)
      .some((word) => word.startsWith(wanted))
  return [...options.filter(starts), ...options.filter((option) => !starts(option) && holds(option))]
}

function optionFor({ label, isKeyword, title, pattern, describe }: Completion, language: Language): Option {
  return {
    label,
    type: isKeyword ? 'keyword' : 'name',
    detail: title?.[language] ?? (pattern === null ? '' : '…'),
    apply: pattern === null ? label : snippet(pattern),
    info: () => {
      const description = describe()
      return description && helpCard(description, language)
    },
  }
}

function narrowed(found: Completions, context: CompletionContext, language: Language): CompletionResult | null {
  const typed = context.state.sliceDoc(found.from, context.pos)
  // Once a word is whole the list goes, so that Enter starts a new line as it seems to promise.
  const isWhole = found.options.some(({ label, pattern }) => label === typed && pattern === null)
  if (!/^[\p{L}\d_]*$/u.test(typed) || (isWhole && !context.explicit)) return null
  return {
    from: found.from,
    filter: false,
    options: matching(found.options, typed, language).map((option) => optionFor(option, language)),
    update: (_, from, __, next) => (from === found.from ? narrowed(found, next, language) : null),
  }
}

export function completion({ file, library, language }: Surroundings): Extension {
  const source = (context: CompletionContext): CompletionResult | null => {
    if (!context.explicit && isLong(library(), context.state.doc.length)) return null
    const inWord = context.matchBefore(/[\w.\u0400-\u04FF]$/) !== null
    const afterWord = context.matchBefore(/[:a-zа-яё] $/i) !== null
    const isAsked = context.explicit || inWord
    // After a space the list opens by itself only where a name from a list comes next.
    const found = isAsked || afterWord ? completionsAt(library(), file, context.pos, !isAsked) : null
    return found && narrowed(found, context, language())
  }
  return autocompletion({ override: [source], icons: false, optionClass: ({ type }) => `option-${type}` })
}
