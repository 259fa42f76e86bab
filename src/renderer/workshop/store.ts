import { defineStore } from 'pinia'
import { computed, reactive, shallowRef } from 'vue'
import type { NewRuleset } from '../../app/workshop/new-rulesets'
import { useApp } from '../app/store'

/** A ruleset's folder, and perhaps a file in it and a line of that. */
export interface WorkshopPlace {
  ruleset: string
  file?: string
  line?: number
  /** A declaration to add there. */
  append?: string
}

type Wish =
  { page: 'list' } | ({ page: 'editor' } & WorkshopPlace) | { page: 'new'; kind: NewRuleset; from: string | null }

/** The way into the workshop. Everything else of it is loaded only when it is first shown. */
export const useWorkshop = defineStore('workshop', () => {
  const app = useApp()
  const wish = shallowRef<Wish | null>(null)
  const shown = computed(() => wish.value !== null)
  /** The ruleset that each campaign was started from with Play, by the campaign's id. */
  const played = reactive(new Map<string, string>())

  const tried = computed(() => (app.view?.screen === 'board' ? (played.get(app.view.id) ?? null) : null))
  /** The tutorial keeps its place while the user goes to the board and back. */
  const tutorial = reactive({ shown: false, scrolled: 0 })

  /** With no place, the list of all rulesets. */
  function open(place?: WorkshopPlace): void {
    wish.value = place ? { page: 'editor', ...place } : { page: 'list' }
  }

  /** Makes a ruleset and opens it. An add-on or a copy is made `from` a ruleset's folder. */
  function start(kind: NewRuleset, from: string | null = null): void {
    wish.value = { page: 'new', kind, from }
  }

  function close(): void {
    wish.value = null
  }

  async function play(ruleset: string): Promise<boolean> {
    if (!(await app.send('workshopPlay', { ruleset }))) return false
    if (app.view?.screen === 'board') played.set(app.view.id, ruleset)
    close()
    return true
  }

  /** Saves the text that was left unsaved. If that fails, the ruleset is opened for the user to see to it. */
  async function saveKept(ruleset: string): Promise<boolean> {
    const saved = (await app.ask('workshopSaveKept', { ruleset })) !== undefined
    if (!saved) open({ ruleset })
    return saved
  }

  return { wish, shown, tried, tutorial, open, start, close, play, saveKept }
})
