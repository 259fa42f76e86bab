import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import type { RuleEdit } from '../../analysis/house-rules/edits'
import type { Proposal } from '../../app/rulebook/campaign-rules'
import type { Review, RulesOffer } from '../../app/rulebook/review'
import type { RuleView } from '../../app/rulebook/view'
import { useApp } from '../app/store'
import { useWorkshop } from '../workshop/store'

export type RulesPage = 'options' | 'book' | 'house' | 'addOns' | 'kept'

/** Whether applying it would ask, warn of or set aside anything. */
const needsALook = ({ isMixed, problems, clashes, moves, effects, contradicted }: Review): boolean =>
  isMixed || [problems, clashes, moves, effects, contradicted].some(({ length }) => length > 0)

/** Changed rules on their way into the open campaign, and where the GM is in the Rules tab. */
export const useRules = defineStore('rules', () => {
  const app = useApp()
  const workshop = useWorkshop()
  const onDisk = shallowRef<RulesOffer | null>(null)
  /** The campaign's folders that have unsaved text in the workshop. */
  const unsaved = shallowRef<string[]>([])
  const unsavedPutOff = ref(false)
  /** A house rule whose edit is unsaved is a bare copy on the disk, and applying that would only seem to work. */
  const offer = computed(() => {
    const isBare = onDisk.value?.changed === '' && onDisk.value.problems.length === 0
    return isBare && unsaved.value.length > 0 ? null : onDisk.value
  })
  /** Set while the GM is looking it over. */
  const proposal = ref<Proposal | null>(null)
  /** Counts the times that the folders may have changed, for whatever shows them. */
  const reads = ref(0)
  const page = ref<RulesPage>('book')
  /** The key of the rule that is open. */
  const shown = ref<string | null>(null)

  const form = shallowRef<{ kind: 'change' | 'addLike' | 'remove'; rule: RuleView | null } | null>(null)

  async function refresh(): Promise<void> {
    const [offered, folders] = await Promise.all([app.ask('rulesOffer', {}), app.ask('unsavedRules', {})])
    onDisk.value = offered ?? null
    unsaved.value = folders ?? []
    if (workshop.shown) unsavedPutOff.value = false
    reads.value++
  }

  function review(wanted: Omit<Proposal, 'moves'> = {}): void {
    proposal.value = { ...wanted, moves: [] }
  }

  async function apply(given: Proposal, digest: string, updateExamples: boolean): Promise<boolean> {
    const applied = await app.send('applyRules', { ...given, digest, updateExamples })
    if (applied) proposal.value = form.value = null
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

  /** What a form asks for takes one click too, and its examples follow unasked. Gives whatever is wrong with it. */
  async function write(edit: RuleEdit): Promise<string[]> {
    const reply = await app.request('reviewRules', { edit, moves: [] })
    if (!reply.ok) return [reply.reason]
    const found = reply.value
    if (found.problems.length > 0) return found.problems.map(({ text }) => text)
    if (needsALook({ ...found, contradicted: [] }) || app.board.waiting.length > 0 || offer.value?.changed)
      review({ edit })
    else if (await apply({ edit, moves: [] }, found.digest, true))
      shown.value = found.parts.find(({ how }) => how === 'added')?.key ?? shown.value
    return []
  }

  async function saveAndApply(): Promise<void> {
    for (const folder of unsaved.value) if (!(await workshop.saveKept(folder))) return
    await refresh()
    if (offer.value) await applyOrReview()
  }

  async function putOff(): Promise<void> {
    proposal.value = null
    onDisk.value = (await app.ask('putOffRules', {})) ?? null
  }

  function forget(): void {
    onDisk.value = proposal.value = shown.value = form.value = null
    unsaved.value = []
    unsavedPutOff.value = false
    page.value = 'book'
    void refresh()
  }

  return {
    ...{ offer, unsaved, unsavedPutOff, proposal, reads, page, shown, form },
    ...{ refresh, review, apply, applyOrReview, write, saveAndApply, putOff, forget },
  }
})
