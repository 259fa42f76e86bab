import type { Extension } from '@codemirror/state'
import { EditorView, tooltips, ViewPlugin } from '@codemirror/view'

const followsShrinking = ViewPlugin.define((view) => {
  let height = 0
  const observer = new ResizeObserver(() => {
    const { top, bottom, height: now } = view.scrollDOM.getBoundingClientRect()
    const { head } = view.state.selection.main
    const cursor = view.hasFocus ? view.coordsAtPos(head) : null
    // A cursor that the user has scrolled away from is left where it is.
    if (cursor && cursor.bottom > bottom && cursor.top < top + height)
      view.dispatch({ effects: EditorView.scrollIntoView(head) })
    height = now
  })
  observer.observe(view.scrollDOM)
  return { destroy: () => observer.disconnect() }
})

/** The list of problems grows from below while one types. It must not hide the cursor, nor be hidden by completions. */
export const cursorInSight: Extension = [
  followsShrinking,
  tooltips({
    tooltipSpace: ({ dom }) => ({ top: 0, left: 0, right: innerWidth, bottom: dom.getBoundingClientRect().bottom }),
  }),
]
