import type { Localised } from '../../messages/text'
import type { DeclarationKeyword } from '../syntax/keywords'
import { translated } from './describe'
import type { Library } from './library'

export interface FileSection {
  keyword: DeclarationKeyword
  /** Its name, or else its first word. */
  name: string
  title: Localised | null
  line: number
  from: number
  to: number
}

/** A file's declarations, as a table of contents. */
export function contentsOf(library: Library, file: string): FileSection[] {
  const { text } = library.file(file)
  return library.reading(file).declarations.map(({ keyword, name, label, at, whole }) => ({
    keyword,
    name: name?.text ?? /\p{L}*/u.exec(text.slice(at.start, at.end))![0],
    title: translated(library, file, label),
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
