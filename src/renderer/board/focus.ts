import { defineStore } from 'pinia'
import { computed, ref } from 'vue'
import { useApp } from '../app/store'

export type Tab = 'act' | 'sheet' | 'party' | 'rules'

/** What the GM last set up for a character, so that their next turn starts from it. */
export interface Habit {
  action: string | null
  targets: string[]
}

/** Where the GM is looking. None of it is part of the campaign. */
export const useFocus = defineStore('focus', () => {
  const app = useApp()
  const who = ref<string | null>(null)
  const tab = ref<Tab>('act')
  /** The waiting action whose question is on show. */
  const waiting = ref<number | null>(null)
  /** An action that the whole party is about to take. */
  const together = ref<{ action: string; actors: string[] } | null>(null)
  const habits = new Map<string, Habit>()

  const card = computed(() => app.board.cards.find(({ id }) => id === who.value) ?? null)

  function show(next: Tab, character: string | null = who.value): void {
    who.value = character
    tab.value = next
    waiting.value = null
    together.value = null
  }

  const select = (character: string): void => show(tab.value === 'sheet' ? 'sheet' : 'act', character)

  return { who, tab, waiting, together, habits, card, show, select }
})
