import { computed, onScopeDispose, shallowRef, type ComputedRef } from 'vue'
import type { Payload } from '../../app/contract'
import type { LogPage } from '../../views/gm/log'
import { takingTurns } from '../app/latest'
import { useApp } from '../app/store'

/** The entries from one id up to another, which is left out. */
export interface LogSpan {
  from: number
  before: number
}

type LogEnd = Omit<LogPage, 'entries'>

/** Asks until the search has got that far. Undefined after a refusal, or once the page is no longer wanted. */
export async function readPage(span: Payload<'logPage'>, isWanted: () => boolean): Promise<LogPage | undefined> {
  while (isWanted()) {
    const page = await useApp().ask('logPage', span)
    if (!page?.searching) return isWanted() ? page : undefined
  }
  return undefined
}

interface EarlierPages {
  /** From the newest back. */
  spans: ComputedRef<LogSpan[]>
  /** What lies before the oldest page. */
  end: ComputedRef<LogEnd>
  loadMore: () => Promise<void>
  noteEnd: (span: LogSpan, page: LogPage) => void
  forget: () => void
}

/** The pages that the GM has scrolled back through. Only where each begins is kept; one on show reads its own entries. */
export function useEarlierPages(): EarlierPages {
  const app = useApp()
  const starts = shallowRef<number[]>([])
  const beyond = shallowRef<LogEnd | null>(null)
  const nextTurn = takingTurns()
  let loading = false

  const boardStart = computed(() => app.board.log.entries[0]?.id ?? 1)
  const spans = computed(() =>
    starts.value.map((from, index) => ({
      from,
      before: Math.min(starts.value[index - 1] ?? Infinity, boardStart.value),
    })),
  )
  const end = computed(() => beyond.value ?? app.board.log)

  function noteEnd({ from }: Pick<LogSpan, 'from'>, { hasEarlier, searching, trouble }: LogEnd): void {
    if (from === starts.value.at(-1)) beyond.value = { hasEarlier, searching, trouble }
  }

  async function loadMore(): Promise<void> {
    if (loading || !end.value.hasEarlier) return
    loading = true
    const page = await readPage({ before: starts.value.at(-1) ?? boardStart.value }, nextTurn())
    loading = false
    if (!page) return
    const from = page.entries[0]?.id ?? 1
    starts.value = [...starts.value, from]
    noteEnd({ from }, page)
  }

  function forget(): void {
    nextTurn()
    if (starts.value.length > 0) starts.value = []
    beyond.value = null
  }

  onScopeDispose(nextTurn)
  return { spans, end, loadMore, noteEnd, forget }
}
