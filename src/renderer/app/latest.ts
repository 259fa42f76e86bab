import { computed, onScopeDispose, shallowRef, watch, type ComputedRef } from 'vue'
import type { GateReply, Payload, RequestName, Result } from '../../app/contract'
import { useApp } from './store'

/** Each call of what it gives starts a new turn, and gives a way to tell whether that turn is still the latest. */
export function takingTurns(): () => () => boolean {
  let latest = 0
  return () => {
    const mine = ++latest
    return () => mine === latest
  }
}

export interface Latest<Answer> {
  answer: ComputedRef<Answer | null>
  refusal: ComputedRef<string | null>
  /** The answer on show is to an earlier question. */
  stale: ComputedRef<boolean>
  askAgain: () => Promise<void>
}

interface Options<Name extends RequestName> {
  /** Whatever else the answer depends on. */
  also?: () => unknown
  /** The caller shows a refusal itself, in place of the usual toast. */
  showsRefusal?: boolean
  onAnswer?: (answer: Result<Name> | null, asked: Payload<Name>) => void
}

/** Asks whenever the payload or the language changes, and keeps only the answer to the last asking. Null asks nothing. */
export function useLatest<Name extends RequestName>(
  name: Name,
  payload: () => Payload<Name> | null,
  { also = () => null, showsRefusal = false, onAnswer }: Options<Name> = {},
): Latest<Result<Name>> {
  const app = useApp()
  const reply = shallowRef<GateReply<Result<Name>> | null>(null)
  const waiting = shallowRef(true)
  const answer = computed(() => (reply.value?.ok ? reply.value.value : null))
  const refusal = computed(() => (reply.value?.ok === false ? reply.value.reason : null))
  const nextTurn = takingTurns()

  async function askAgain(): Promise<void> {
    const [isLatest, asked] = [nextTurn(), payload()]
    waiting.value = true
    const fresh = asked && (await app.request(name, asked))
    if (!isLatest()) return
    reply.value = fresh
    waiting.value = false
    if (refusal.value !== null && !showsRefusal) app.warn(refusal.value)
    if (asked) onAnswer?.(answer.value, asked)
  }

  watch([() => JSON.stringify(payload()), () => app.view?.language, also], askAgain, { immediate: true })
  onScopeDispose(nextTurn)
  return { answer, refusal, stale: computed(() => waiting.value), askAgain }
}
