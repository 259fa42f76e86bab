import { StateEffect, type Extension } from '@codemirror/state'
import { Decoration, ViewPlugin, type DecorationSet, type EditorView, type ViewUpdate } from '@codemirror/view'
import { highlight } from '../../../dsl/editor/highlight'
import { LONG_FILE, type Surroundings } from './surroundings'
import './colours.css'

/** A name may have been defined in another file, or an add-on's game may have changed. */
export const recolour = StateEffect.define()

export function colouring({ file, library }: Pick<Surroundings, 'file' | 'library'>): Extension {
  const marksIn = ({ viewport, state }: EditorView): DecorationSet =>
    Decoration.set(
      highlight(library(), file, viewport.from, viewport.to)
        .filter(({ to }) => to <= state.doc.length)
        .map(({ from, to, style }) => Decoration.mark({ class: `rule-${style}` }).range(from, to)),
      true,
    )
  return ViewPlugin.define(
    (view) => ({
      marks: marksIn(view),
      update({ docChanged, viewportChanged, transactions, changes }: ViewUpdate): void {
        const asked = transactions.some(({ effects }) => effects.some((effect) => effect.is(recolour)))
        if (docChanged && changes.newLength > LONG_FILE) this.marks = this.marks.map(changes)
        else if (docChanged || viewportChanged || asked) this.marks = marksIn(view)
      },
    }),
    { decorations: ({ marks }) => marks },
  )
}
