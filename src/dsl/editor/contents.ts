import type { Localised } from '../../messages/text'
import { titleOfPart } from '../rewrite/rule-text'
import type { DeclarationKeyword } from '../syntax/keywords'
import { translated } from './describe'
import type { Library } from './library'

export interface FileSection {
  keyword: DeclarationKeyword
  /** Failing one, its name in words. */
  title: Localised
  line: number
  from: number
  to: number
}

/** A file's declarations, as a table of contents. */
export function contentsOf(library: Library, file: string): FileSection[] {
  return library.reading(file).declarations.map(({ keyword, name, label, whole }) => ({
    keyword,
    title: titleOfPart({
      keyword,
      name: keyword === 'translation' ? '' : (name?.text ?? ''),
      title: translated(library, file, label),
    }),
    line: whole.line,
    from: whole.start,
    to: whole.end,
  }))
}

/** The name of the action that an offset is in. */
export function actionAt(library: Library, file: string, offset: number): string | null {
  const all = library.files.some(({ name }) => name === file) ? library.reading(file).declarations : []
  const action = all.find(({ keyword, whole }) => keyword === 'action' && whole.start <= offset && offset < whole.end)
  return action?.name?.text ?? null
}
