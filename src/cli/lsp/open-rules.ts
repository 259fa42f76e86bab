import { dirname, join, relative, sep } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import type { Location, Position, Range } from 'vscode-languageserver'
import type { TextDocument } from 'vscode-languageserver-textdocument'
import { CheckedRules } from '../../app/workshop/checked-rules'
import type { Folders } from '../../disk/home'
import { DEEPEST_FOLDER, readFolder } from '../../disk/rule-files'
import { Library } from '../../dsl/editor/library'
import { addOnFile, pathInLayer } from '../../dsl/layers'
import { headingOf, uniformText } from '../../dsl/load'
import type { Place } from '../../dsl/problem'

const pathIn = (folder: string, { uri }: TextDocument): string =>
  relative(folder, fileURLToPath(uri)).split(sep).join('/')

const isInside = (folder: string, document: TextDocument): boolean => !pathIn(folder, document).startsWith('../')

/** The nearest folder above a file that has a heading among its own files; with none, the file's own. */
export function folderOf(document: TextDocument, open: TextDocument[]): string {
  const own = dirname(fileURLToPath(document.uri))
  for (let [folder, depth] = [own, 0]; depth <= DEEPEST_FOLDER; [folder, depth] = [dirname(folder), depth + 1]) {
    const unsaved = new Map(
      open.filter((one) => !pathIn(folder, one).includes('/')).map((one) => [pathIn(folder, one), one.getText()]),
    )
    if (headingOf(readFolder(folder, unsaved, 0).files).title !== null) return folder
  }
  return own
}

/** One ruleset as an editor has it: its files, with the open ones as they have been typed. */
export class OpenRules {
  readonly checked: CheckedRules
  readonly library: Library

  constructor(
    folders: Folders,
    private readonly folder: string,
    private readonly open: TextDocument[],
  ) {
    const drafts = open
      .filter((one) => isInside(folder, one))
      .map((one) => ({ file: pathIn(folder, one), from: null, text: one.getText() }))
    this.checked = new CheckedRules(folders, folder, drafts)
    this.library = new Library(this.checked.loaded.files.map((file) => ({ ...file, text: uniformText(file.text) })))
  }

  /** What the rules call a document. Null if it is no file of theirs. */
  nameOf(document: TextDocument): string | null {
    const [path, { addOn }] = [pathIn(this.folder, document), this.checked]
    const name = addOn === null ? path : addOnFile(addOn, path, '').name
    return this.library.files.some((file) => file.name === name) ? name : null
  }

  /** An editor may spell a URI in its own way, so that of an open file is kept. */
  uriOf(name: string): string | null {
    const file = this.library.files.find((one) => one.name === name)
    const folder = file && this.checked.layerFolders.get(file.addOn ?? null)
    if (!folder) return null
    const path = join(folder, pathInLayer(file))
    return this.open.find(({ uri }) => fileURLToPath(uri) === path)?.uri ?? pathToFileURL(path).href
  }

  offsetAt(name: string, { line, character }: Position): number {
    const above = this.library.file(name).text.split('\n').slice(0, line)
    return (
      above.reduce((sum, { length }) => sum + length + 1, 0) +
      uniformText(this.lineOf(name, line).slice(0, character)).length
    )
  }

  rangeOf({ file, start, end }: Pick<Place, 'file' | 'start' | 'end'>): Range {
    return { start: this.positionAt(file, start), end: this.positionAt(file, end) }
  }

  locationsOf(places: Place[]): Location[] {
    return places.flatMap((place) => {
      const uri = this.uriOf(place.file)
      return uri === null ? [] : { uri, range: this.rangeOf(place) }
    })
  }

  private lineOf(name: string, line: number): string {
    return this.checked.loaded.files.find((file) => file.name === name)!.text.split(/\r\n?|\n/)[line] ?? ''
  }

  /** The checker counts composed letters, and an editor those that the file has. */
  private positionAt(name: string, offset: number): Position {
    const above = this.library.file(name).text.slice(0, offset).split('\n')
    const [line, { length }] = [above.length - 1, above.at(-1)!]
    const written = this.lineOf(name, line)
    let character = length
    while (character < written.length && uniformText(written.slice(0, character + 1)).length <= length) character++
    return { line, character }
  }
}
