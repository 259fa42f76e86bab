import type { Extension } from '@codemirror/state'
import { activateHover, closeHoverTooltips, EditorView, hoverTooltip, keymap } from '@codemirror/view'
import { definitionAt, hoverAt } from '../../../dsl/editor/hover'
import { definitionUnder } from '../../../dsl/editor/rename'
import { element, helpCard } from './help-card'
import type { Surroundings } from './surroundings'

/** Help on the word under the pointer or the cursor, and the ways to its definition, its uses and another name. */
export function wordHelp({ file, library, language, say, jump, listUses, rename }: Surroundings): Extension {
  const follow = (view: EditorView, offset: number | null): boolean => {
    const place = offset === null ? null : definitionAt(library(), file, offset)
    if (!place) return false
    view.dispatch({ selection: { anchor: offset! }, effects: closeHoverTooltips })
    jump(place)
    return true
  }
  const commands: Record<string, [words: string, run: ((view: EditorView, offset: number) => unknown) | null]> = {
    F12: ['definition', follow],
    'Shift-F12': ['uses', (_, offset) => listUses(offset)],
    F2: ['rename', rename && ((_, offset) => rename(offset))],
  }
  const tooltip = hoverTooltip(
    (view, offset) => {
      const found = hoverAt(library(), file, offset)
      if (!found) return null
      const dom = helpCard(found, language())
      const isName = definitionUnder(library(), file, offset) !== null
      const buttons = Object.entries(commands)
        .filter(([key, [, run]]) => run && (key === 'F12' ? found.definition : isName))
        .map(([key, [words, run]]) => {
          const button = element('button', 'button small', say(words), element('kbd', '', key.replace('-', '+')))
          button.addEventListener('click', () => {
            view.dispatch({ effects: closeHoverTooltips })
            run!(view, offset)
          })
          return button
        })
      if (buttons.length > 0) dom.append(element('div', 'wrap', ...buttons))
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
      ...Object.entries(commands).map(([key, [, run]]) => ({
        key,
        run: (view: EditorView) => Boolean(run?.(view, view.state.selection.main.head)),
        preventDefault: true,
      })),
      { key: 'Mod-i', run: explain },
    ]),
    EditorView.domEventHandlers({
      mousedown: (event, view) => (event.ctrlKey || event.metaKey) && follow(view, view.posAtCoords(event)),
    }),
  ]
}
