<script setup lang="ts">
import { redo, undo } from '@codemirror/commands'
import { setDiagnostics, type Diagnostic } from '@codemirror/lint'
import { diff } from '@codemirror/merge'
import { openSearchPanel } from '@codemirror/search'
import { Compartment, EditorState, Transaction, type Extension, type StateEffect } from '@codemirror/state'
import { EditorView } from '@codemirror/view'
import { computed, onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { usesAt } from '../../dsl/editor/rename'
import type { Place } from '../../dsl/problem'
import { spellingMessages } from '../../messages/spellings'
import type { Language } from '../../messages/text'
import { takeOverMenu } from '../app/menu'
import { useApp } from '../app/store'
import { basics, looks } from './editor/basics'
import { colouring, recolour } from './editor/colouring'
import { completion } from './editor/completion'
import { wordHelp } from './editor/help'
import { phrases } from './editor/phrases'
import type { Surroundings } from './editor/surroundings'
import { useSession, type Position } from './session'

const app = useApp()
const session = useSession()
const { t, locale } = useI18n()
const frame = useTemplateRef('frame')
const language = computed(() => locale.value as Language)
const text = computed(() => session.library.value.files.find(({ name }) => name === session.cursor.file)?.text)

const wording = new Compartment()
const words = (): Extension => [looks(t('workshop.editor')), phrases(language.value)]

let view: EditorView
let shown: string | null = null
/** Each file keeps its own cursor, place on the page and steps of undo. */
const otherFiles = new Map<string, { state: EditorState; scroll: StateEffect<unknown> }>()

function usesOfName(file: string, offset: number): Place[] | null {
  const uses = usesAt(session.library.value, file, offset)
  if (uses.length === 0) app.warn(spellingMessages.noName[language.value])
  return uses.length > 0 ? uses : null
}

function stateFor(file: string): EditorState {
  const readOnly = session.shipped.value || !session.doc.value
  const surroundings: Surroundings = {
    file,
    library: () => session.library.value,
    language: () => language.value,
    say: (key) => t(`workshop.${key}`),
    jump: (position) => session.jump(position),
    listUses: (offset) => (session.uses.value = usesOfName(file, offset)),
    rename: readOnly
      ? null
      : (offset) =>
          (session.renaming.value =
            usesOfName(file, offset)?.find((use) => use.file === file && use.start <= offset && offset <= use.end) ??
            null),
  }
  const services = [colouring(surroundings), wordHelp(surroundings), readOnly ? [] : completion(surroundings)]
  return EditorState.create({
    doc: text.value ?? '',
    extensions: [services, basics, wording.of(words()), EditorState.readOnly.of(readOnly)],
  })
}

/** The services read the session's text, so that has to change before the editor is drawn. */
function dispatchTransactions(transactions: readonly Transaction[]): void {
  const { state } = transactions.at(-1)!
  const typed = transactions.some((each) => each.docChanged && !each.annotation(Transaction.remote))
  if (typed) session.type(shown!, state.doc.toString())
  view.update(transactions)
  const { head } = state.selection.main
  Object.assign(session.cursor, { line: state.doc.lineAt(head).number, offset: head })
}

/** Text that changed elsewhere comes in as the least edit, so that the cursor stays and it can be undone. */
function catchUp(wanted: string): void {
  const now = view.state.doc.toString()
  if (now === wanted) return
  const changes = diff(now, wanted, { scanLimit: 5000 }).map(({ fromA, toA, fromB, toB }) => ({
    from: fromA,
    to: toA,
    insert: wanted.slice(fromB, toB),
  }))
  view.dispatch({ changes, annotations: Transaction.remote.of(true), userEvent: 'outside' })
}

function showFile(): void {
  const { file } = session.cursor
  if (text.value === undefined) return
  if (file !== shown) {
    if (shown !== null) otherFiles.set(shown, { state: view.state, scroll: view.scrollSnapshot() })
    const earlier = otherFiles.get(file)
    shown = file
    view.setState(earlier?.state ?? stateFor(file))
    view.dispatch({ effects: [wording.reconfigure(words()), earlier?.scroll ?? EditorView.scrollIntoView(0)] })
  }
  catchUp(text.value)
}

function offsetOf({ line, column }: Omit<Position, 'file'>): number {
  const { doc } = view.state
  const { from, to, text: words } = doc.line(Math.max(1, Math.min(line, doc.lines)))
  return Math.min(to, from + (column === undefined ? words.length - words.trimStart().length : column - 1))
}

function goTo(goal: Position | null): void {
  if (goal?.file !== shown) return
  const anchor = offsetOf(goal)
  view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) })
  view.focus()
}

function underline(): void {
  if (!session.settled.value) return
  const failures = session.examplesSettled.value ? session.examples.value!.flatMap(({ failure }) => failure ?? []) : []
  const diagnostics = [
    ...session.report.value!.problems,
    ...failures.map((each) => ({ ...each, severity: 'warning' as const })),
  ]
    .filter(({ at }) => at.file === shown)
    .map((problem): Diagnostic => {
      const { at, severity, message } = problem
      const apply = session.fixFor(problem)
      const [from, { length }] = [offsetOf(at), view.state.doc]
      return {
        from,
        to: Math.min(length, from + at.end - at.start),
        severity,
        message: message[language.value],
        actions: apply ? [{ name: t('workshop.fix'), apply }] : [],
      }
    })
  view.dispatch(setDiagnostics(view.state, diagnostics), { effects: recolour.of(null) })
}

onMounted(() => {
  view = new EditorView({ parent: frame.value!, extensions: wording.of(words()), dispatchTransactions })
  watch(
    [() => session.cursor.file, text, session.goal, session.settled, session.examplesSettled, language],
    ([file, , goal], [fileBefore, , goalBefore]) => {
      showFile()
      if (goal !== goalBefore) goTo(goal)
      else if (file !== fileBefore) view.focus()
      underline()
    },
    { immediate: true, flush: 'post' },
  )
  watch(language, () => view.dispatch({ effects: wording.reconfigure(words()) }))
})
onBeforeUnmount(() => view.destroy())

takeOverMenu({ undo: () => undo(view), redo: () => redo(view) })
defineExpose({ find: () => openSearchPanel(view) })
</script>

<template>
  <div ref="frame" class="editor grow" />
</template>

<style scoped>
.editor {
  min-height: 0;
}
</style>
