import { defineStore } from 'pinia'
import { computed, ref } from 'vue'
import type { CardView } from '../../knowledge/card'
import { useApp } from '../app/store'

export type Tab = 'act' | 'sheet' | 'party' | 'prepare' | 'rules'

/** Where the GM is looking. None of it is part of the campaign. */
export const useFocus = defineStore('focus', () => {
  const app = useApp()
  const who = ref<string | null>(null)
  const tab = ref<Tab>('act')
  /** The waiting action whose question is on show. */
  const waiting = ref<number | null>(null)
  /** An action that the whole party is about to take. */
  const together = ref<{ action: string; actors: string[] } | null>(null)
  /** Those picked to act as one; it takes two to make a mob. */
  const mob = ref<string[]>([])

  const card = computed(() => app.board.cards.find(({ id }) => id === who.value) ?? null)

  /** Who takes part in a new encounter unless the GM says otherwise. */
  const inPlay = computed(() => app.board.cards.filter(({ state }) => state !== 'out').map(({ id }) => id))

  function show(next: Tab, character: string | null = who.value): void {
    who.value = character
    tab.value = next
    waiting.value = null
    together.value = null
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
    const free = ({ state, turn }: CardView): boolean =>
      state === 'able' && turn !== 'done' && (turn !== 'outside' || !app.board.encounter)
    pickMob(app.board.cards.filter((one) => one.side === side && free(one)).map(({ id }) => id))
  }

  return { who, tab, waiting, together, mob, card, inPlay, show, select, toggleInMob, gather }
})
