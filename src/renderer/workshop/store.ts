import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { NewRuleset } from '../../ipc/workshop'

/** A ruleset's folder, and perhaps a file in it and a line of that. */
export interface WorkshopPlace {
  ruleset: string
  file?: string
  line?: number
}

type Wish =
  { page: 'shelf' } | ({ page: 'editor' } & WorkshopPlace) | { page: 'new'; kind: NewRuleset; from: string | null }

/** The way into the workshop. Everything else of it is loaded only when it is first shown. */
export const useWorkshop = defineStore('workshop', () => {
  const wish = shallowRef<Wish | null>(null)
  const shown = computed(() => wish.value !== null)

  /** With no place, the shelf of all rulesets. */
  function open(place?: WorkshopPlace): void {
    wish.value = place ? { page: 'editor', ...place } : { page: 'shelf' }
  }

  /** Makes a ruleset and opens it. An add-on or a copy is made `from` a ruleset's folder. */
  function start(kind: NewRuleset, from: string | null = null): void {
    wish.value = { page: 'new', kind, from }
  }

  function close(): void {
    wish.value = null
  }

  return { wish, shown, open, start, close }
})
