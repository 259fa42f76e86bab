import type { FilesView } from '../../app/workshop/workshop'
import type { FileDraft } from '../../disk/unsaved-rules'

/** One of the ruleset's own files, as the editor holds it. */
export interface Doc extends FileDraft {
  /** What is on the disk now; null if the file is gone. */
  saved: string | null
}

export const isUnsaved = ({ text, saved }: Doc): boolean => text !== saved

/** Something else has saved or deleted the file since the typing began. */
export const isInConflict = ({ from, saved }: Doc): boolean => from !== saved

export const draftsOf = (docs: Doc[]): FileDraft[] =>
  docs.filter(isUnsaved).map(({ file, from, text }) => ({ file, from, text }))

/** Text that has become what is on the disk leaves nothing to save, or to choose between. */
export const typedOver = (doc: Doc, text: string): Doc => ({ ...doc, text, from: text === doc.saved ? text : doc.from })

function reconcile(doc: Doc, saved: string | null): Doc[] {
  if (saved === doc.saved) return [doc]
  if (isUnsaved(doc) && saved !== doc.text) return [{ ...doc, saved }]
  return saved === null ? [] : [{ file: doc.file, from: saved, text: saved, saved }]
}

/** Takes in what is on the disk. A file with nothing typed over it follows the disk; typed text is never dropped. */
export function withDisk(docs: Doc[], files: FilesView['files']): Doc[] {
  const onDisk = new Map(files.map(({ file, text }) => [file, text]))
  const fresh = files.filter(({ file }) => !docs.some((doc) => doc.file === file))
  return [
    ...docs.flatMap((doc) => reconcile(doc, onDisk.get(doc.file) ?? null)),
    ...fresh.map(({ file, text }) => ({ file, from: text, text, saved: text })),
  ].sort((a, b) => a.file.localeCompare(b.file))
}

export const restored = ({ files, drafts }: FilesView): Doc[] =>
  withDisk(
    drafts.map((draft) => ({ ...draft, saved: draft.from })),
    files,
  )
