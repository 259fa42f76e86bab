import { StateEffect, type Extension } from '@codemirror/state'
import { Decoration, ViewPlugin, type DecorationSet, type EditorView, type ViewUpdate } from '@codemirror/view'
import { highlight } from '../../../dsl/editor/highlight'
import { isLong, type Surroundings } from './surroundings'
import './colours.css'

/** A name may have been defined in another file, or an add-on's game may have changed. */
export const recolour = StateEffect.define()

/** Colours come from the checker, so a key is shown first and coloured just after. */
const DELAY_MS = 40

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
      timer: 0,
      update({ docChanged, viewportChanged, transactions, changes }: ViewUpdate): void {
        const asked = transactions.some(({ effects }) => effects.some((effect) => effect.is(recolour)))
        if (docChanged) {
          this.marks = this.marks.map(changes)
          clearTimeout(this.timer)
          if (!isLong(library(), changes.newLength))
            this.timer = window.setTimeout(() => view.dispatch({ effects: recolour.of(null) }), DELAY_MS)
        } else if (viewportChanged || asked) this.marks = marksIn(view)
      },
      destroy(): void {
        clearTimeout(this.timer)
      },
    }),
    { decorations: ({ marks }) => marks },
  )
}
