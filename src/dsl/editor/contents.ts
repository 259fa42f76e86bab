import type { Localised } from '../../messages/text'
import type { DeclarationKeyword } from '../syntax/keywords'
import * as T from '../syntax/tokens'
import { nameOf } from './definitions'
import { translated } from './describe'
import type { Library } from './library'
import type { SourceLine } from './outline'
import { endOf } from './spacing'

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
  return library.outline(file).lines.flatMap((line) => {
    const { declares, inside, opens, tokens } = line
    if (!declares || inside) return []
    const named = tokens[declares.index + 1]?.tokenType !== T.Quoted && nameOf(line)
    const title = tokens.slice(0, declares.index + 3).find(({ tokenType }) => tokenType === T.Quoted)
    return {
      keyword: declares.keyword,
      name: named || tokens[declares.index]!.image,
      title: title ? translated(library, title) : null,
      line: tokens[0]!.startLine!,
      from: tokens[0]!.startOffset,
      to: opens ? opens.end + 1 : endOf(tokens.at(-1)!),
    }
  })
}

/** The name of the action that an offset is in. */
export function actionAt(library: Library, file: string, offset: number): string | null {
  const lines = library.files.some(({ name }) => name === file) ? library.outline(file).lines : []
  const holds = ({ declares, opens, tokens }: SourceLine): boolean =>
    declares?.keyword === 'action' && tokens[0]!.startOffset <= offset && offset <= (opens?.end ?? -1)
  return nameOf(lines.find(holds))
}
