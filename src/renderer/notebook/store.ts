import { defineStore } from 'pinia'
import { nextTick, ref, watch } from 'vue'
import type { GivenFile } from '../../app/files'
import type { LinkTarget } from '../../views/gm/page'
import { commitEverything } from '../app/closing'
import { useApp } from '../app/store'
import { useFocus } from '../board/focus'
import { useRules } from '../rules/store'

/** As a page's path is stored. */
export const tidyPath = (typed: string): string =>
  typed
    .normalize('NFC')
    .replace(/\s*\/\s*/g, '/')
    .trim()

/** Where the GM is in the notebook. The open page is remembered for each campaign. */
export const useNotebook = defineStore('notebook', () => {
  const app = useApp()
  const focus = useFocus()
  const isOpen = ref(false)
  /** With none, the list of pages is shown. */
  const path = ref<string | null>(null)
  /** The place in the page to scroll to. */
  const spot = ref<{ line?: number | undefined; heading?: string } | null>(null)
  /** The one that is being looked at. */
  const picture = ref<{ name: string; file: string } | null>(null)
  const editing = ref(false)
  const search = ref('')
  /** Counts the times that the search has been asked for. */
  const searches = ref(0)
  const earlier = ref<string[]>([])
  let key = ''

  watch([isOpen, path], () => localStorage.setItem(key, JSON.stringify([isOpen.value, path.value])))

  function enter(campaign: string): void {
    key = `notebook ${campaign}`
    const stored = JSON.parse(localStorage.getItem(key) ?? 'null') as [boolean, string | null] | null
    ;[isOpen.value, path.value] = stored ?? [app.board.notebook !== '', null]
    editing.value = false
    search.value = ''
    earlier.value = []
  }

  async function turnTo(page: string | null, at: typeof spot.value = null): Promise<void> {
    await commitEverything()
    if (page === null) earlier.value = []
    else if (path.value !== null && path.value !== page) earlier.value.push(path.value)
    isOpen.value = true
    editing.value = false
    search.value = ''
    path.value = page
    spot.value = at
  }

  async function back(): Promise<void> {
    const rest = [...earlier.value]
    await turnTo(rest.pop() ?? null)
    earlier.value = rest
  }

  async function add(name: string): Promise<boolean> {
    const added = await app.send('editPage', { kind: 'add', path: name })
    if (!added) return false
    await turnTo(tidyPath(name))
    return (editing.value = true)
  }

  async function goTo(place: LinkTarget, heading = ''): Promise<void> {
    if (place.kind === 'page') return turnTo(place.id, { line: place.line, heading })
    if (place.kind === 'entry') return void (focus.entry = place.id)
    if (place.kind === 'character') return focus.show('sheet', place.id)
    focus.show(place.kind === 'rule' ? 'rules' : 'prepare')
    if (place.kind === 'template') focus.template = place.id
    await nextTick()
    if (place.kind === 'rule') useRules().shown = place.id
    if (place.kind === 'fight') document.querySelector<HTMLElement>(`[data-fight="${CSS.escape(place.id)}"]`)?.focus()
  }

  /** Gives what shows it in a page. */
  async function takePicture(file: GivenFile): Promise<string | null> {
    const name = await app.ask('addPicture', file)
    if (name === undefined) return null
    await app.send('view', {})
    return `![[${name}]]`
  }

  function startSearch(): void {
    isOpen.value = true
    searches.value++
  }

  return {
    isOpen,
    path,
    spot,
    picture,
    editing,
    search,
    searches,
    enter,
    turnTo,
    back,
    add,
    goTo,
    takePicture,
    startSearch,
  }
})
