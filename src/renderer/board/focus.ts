import { defineStore } from 'pinia'
import { computed, ref } from 'vue'
import type { PlannedAction } from '../../campaign/command'
import type { BoardCard } from '../../views/gm/board'
import type { EntryView } from '../../views/gm/log'
import { useApp } from '../app/store'

export type Tab = 'act' | 'sheet' | 'party' | 'prepare' | 'rules'

/** Where the GM is looking. None of it is part of the campaign. */
export const useFocus = defineStore('focus', () => {
  const app = useApp()
  const who = ref<string | null>(null)
  const tab = ref<Tab>('act')
  /** The waiting action whose question is on show. */
  const waiting = ref<number | null>(null)
  /** An action that has been set up elsewhere: for the whole party, or on the command line. */
  const together = ref<(Pick<PlannedAction, 'action' | 'actors'> & Partial<PlannedAction>) | null>(null)
  /** The entry of the bestiary that is open. */
  const template = ref<string | null>(null)
  /** The earlier entry that the log is showing in its place. */
  const entry = ref<number | null>(null)
  const dialog = ref<
    | { kind: 'mend'; entry: number; answer: number | null }
    | { kind: 'why'; entry: EntryView; line: number }
    | { kind: 'rest' }
    | { kind: 'recap'; recap: string }
    | null
  >(null)
  /** Those picked to act as one; it takes two to make a mob. */
  const mob = ref<string[]>([])

  const card = computed(() => app.board.cards.find(({ id }) => id === who.value) ?? null)

  /** Who takes part in a new encounter unless the GM says otherwise. */
  const inPlay = computed(() => app.board.cards.filter(({ state, npc }) => state !== 'out' && !npc).map(({ id }) => id))

  function show(next: Tab, character: string | null = who.value): void {
    who.value = character
    tab.value = next
    waiting.value = null
    together.value = null
    template.value = null
    mob.value = []
  }

  const select = (character: string): void => show(tab.value === 'sheet' ? 'sheet' : 'act', character)

  function pickMob(members: string[]): void {
    show('act', members.includes(who.value ?? '') ? who.value : (members[0] ?? who.value))
    mob.value = members
  }

  const toggleInMob = (character: string): void => {
    const members = mob.value.length > 0 || who.value === null ? mob.value : [who.value]
    pickMob(members.includes(character) ? members.filter((other) => other !== character) : [...members, character])
  }

  /** Everybody on a side who can still act this round. */
  function gather(side: string | undefined): void {
    const free = ({ state, turn, npc }: BoardCard): boolean =>
      state === 'able' && turn !== 'done' && (turn !== 'outside' || (!app.board.encounter && !npc))
    pickMob(app.board.cards.filter((one) => one.side === side && free(one)).map(({ id }) => id))
  }

  return { who, tab, waiting, together, template, entry, dialog, mob, card, inPlay, show, select, toggleInMob, gather }
})
