import type { Extension } from '@codemirror/state'
import { activateHover, closeHoverTooltips, EditorView, hoverTooltip, keymap } from '@codemirror/view'
import { definitionAt, hoverAt } from '../../../dsl/editor/hover'
import { element, helpCard } from './help-card'
import type { Surroundings } from './surroundings'

/** Help on the word under the pointer or the cursor, and the way to its definition. */
export function help({ file, library, language, say, jump }: Surroundings): Extension {
  const follow = (view: EditorView, offset: number | null): boolean => {
    const place = offset === null ? null : definitionAt(library(), file, offset)
    if (!place) return false
    view.dispatch({ selection: { anchor: offset! }, effects: closeHoverTooltips })
    jump(place)
    return true
  }
  const tooltip = hoverTooltip(
    (view, offset) => {
      const found = hoverAt(library(), file, offset)
      if (!found) return null
      const dom = helpCard(found, language())
      if (found.definition) {
        const link = element('button', 'button small', say('definition'), element('kbd', '', 'F12'))
        link.addEventListener('click', () => follow(view, offset))
        dom.append(link)
      }
      return { pos: found.from, end: found.to, create: () => ({ dom }) }
    },
    { hideOnChange: true },
  )
  const explain = (view: EditorView): boolean => {
    activateHover(view, view.state.selection.main.head, 1, {
      until: ({ selection, docChanged }) => docChanged || !!selection,
    })
    return true
  }
  return [
    tooltip,
    keymap.of([
      { key: 'F12', run: (view) => follow(view, view.state.selection.main.head), preventDefault: true },
      { key: 'Mod-i', run: explain },
    ]),
    EditorView.domEventHandlers({
      mousedown: (event, view) => (event.ctrlKey || event.metaKey) && follow(view, view.posAtCoords(event)),
    }),
  ]
}
