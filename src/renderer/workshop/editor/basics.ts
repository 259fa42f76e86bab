import { acceptCompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete'
import { defaultKeymap, history, historyKeymap, indentWithTab, redo } from '@codemirror/commands'
import { bracketMatching, indentOnInput, indentService, indentUnit, type IndentContext } from '@codemirror/language'
import { highlightSelectionMatches, search, searchKeymap } from '@codemirror/search'
import { EditorState, type Extension } from '@codemirror/state'
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
} from '@codemirror/view'
import { INDENT } from '../../../dsl/editor/format'
import { cursorInSight } from './cursor-in-sight'
import './editor.css'

function indentAt(context: IndentContext, offset: number): number {
  let above = context.lineAt(offset, -1)
  if (above.from === context.lineAt(offset, 1).from && above.from > 0) above = context.lineAt(above.from - 1, -1)
  while (above.text.trim() === '' && above.from > 0) above = context.lineAt(above.from - 1, -1)
  const steps = Number(/\{\s*(#.*)?$/.test(above.text)) - Number(/^\s*\}/.test(context.textAfterPos(offset)))
  return Math.max(0, context.lineIndent(above.from, -1) + steps * context.unit)
}

const LANGUAGE_DATA = {
  commentTokens: { line: '#' },
  indentOnInput: /^\s*\}$/,
  // A brace is closed lines later, where whoever follows a printed rule types it anyway.
  closeBrackets: { brackets: ['(', '"'], before: ')}:,."' },
}

/** How rule text looks, wherever it is shown. */
export const looks = (label: string): Extension => [
  // The page lets in no style sheet made on the spot but one that bears its nonce.
  EditorView.cspNonce.of(document.querySelector<HTMLMetaElement>('meta[property=csp-nonce]')?.nonce ?? ''),
  EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
  EditorView.lineWrapping,
  lineNumbers(),
]

/** What any editor does. */
export const basics: Extension = [
  history(),
  drawSelection(),
  cursorInSight,
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSelectionMatches({ minSelectionLength: 2 }),
  bracketMatching(),
  closeBrackets(),
  search({ top: true, literal: true }),
  indentUnit.of(INDENT),
  indentService.of(indentAt),
  indentOnInput(),
  EditorState.languageData.of(() => [LANGUAGE_DATA]),
  // The checker counts its places in composed letters.
  EditorView.clipboardInputFilter.of((text) => text.normalize('NFC').replace(/[\u2028\u2029\u0085]/g, '\n')),
  keymap.of([
    ...closeBracketsKeymap,
    ...searchKeymap,
    ...historyKeymap,
    { key: 'Mod-Shift-z', run: redo, preventDefault: true },
    { key: 'Tab', run: acceptCompletion },
    indentWithTab,
    // These belong to the workshop: help on a word, and going back.
    ...defaultKeymap.filter(({ key }) => key !== 'Mod-i' && key !== 'Alt-ArrowLeft'),
  ]),
]
