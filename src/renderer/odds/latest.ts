import { computed, shallowRef, watch, type ComputedRef } from 'vue'
import type { Payload, RequestName, Result } from '../../ipc/contract'
import { useApp } from '../app/store'

export interface Latest<Answer> {
  answer: ComputedRef<Answer | null>
  /** The answer on show is to an earlier question. */
  stale: ComputedRef<boolean>
}

/** Asks again whenever the payload, the campaign or the language changes, and keeps the answer to the last asking. */
export function useLatest<Name extends RequestName>(
  name: Name,
  payload: () => Payload<Name> | null,
): Latest<Result<Name>> {
  const app = useApp()
  const asked = computed(() => JSON.stringify([payload(), app.board.revision, app.view?.language]))
  const last = shallowRef<{ asked: string; answer: Result<Name> | null } | null>(null)
  watch(
    asked,
    async (mine) => {
      const given = payload()
      const answer = given && (await app.ask(name, given))
      if (mine === asked.value) last.value = { asked: mine, answer: answer ?? null }
    },
    { immediate: true },
  )
  return {
    answer: computed(() => last.value?.answer ?? null),
    stale: computed(() => last.value?.asked !== asked.value),
  }
}
