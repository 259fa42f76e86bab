import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import type { Proposal, Review, RulesOffer } from '../../ipc/rulebook'
import { useApp } from '../app/store'

export type Page = 'options' | 'book' | 'house' | 'addOns' | 'kept'

/** Whether applying it would ask, warn of or set aside anything. */
const needsALook = ({ isMixed, problems, clashes, moves, effects, contradicted }: Review): boolean =>
  isMixed || [problems, clashes, moves, effects, contradicted].some(({ length }) => length > 0)

/** Changed rules on their way into the open campaign, and where the GM is in the Rules tab. */
export const useRules = defineStore('rules', () => {
  const app = useApp()
  const offer = shallowRef<RulesOffer | null>(null)
  /** Set while the GM is looking it over. */
  const proposal = ref<Proposal | null>(null)
  /** Counts the times that the folders may have changed, for whatever shows them. */
  const reads = ref(0)
  const page = ref<Page>('options')
  /** The key of the rule that is open. */
  const shown = ref<string | null>(null)

  async function refresh(): Promise<void> {
    offer.value = (await app.ask('rulesOffer', {})) ?? null
    reads.value++
  }

  function review(wanted: Omit<Proposal, 'moves'> = {}): void {
    proposal.value = { ...wanted, moves: [] }
  }

  async function apply(given: Proposal, digest: string, updateExamples: boolean): Promise<boolean> {
    const applied = await app.send('applyRules', { ...given, digest, updateExamples })
    if (applied) proposal.value = null
    await refresh()
    return applied
  }

  /** One click, unless there is something to decide. */
  async function applyOrReview(): Promise<void> {
    const found = await app.ask('reviewRules', { moves: [] })
    if (!found) return
    if (needsALook(found) || app.board.waiting.length > 0) review()
    else await apply({ moves: [] }, found.digest, false)
  }

  async function putOff(): Promise<void> {
    proposal.value = null
    offer.value = (await app.ask('putOffRules', {})) ?? null
  }

  function forget(): void {
    offer.value = proposal.value = shown.value = null
    page.value = 'options'
    void refresh()
  }

  return { offer, proposal, reads, page, shown, refresh, review, apply, applyOrReview, putOff, forget }
})
