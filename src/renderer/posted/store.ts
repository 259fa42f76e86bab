import { defineStore } from 'pinia'
import { ref } from 'vue'

/** The post that is about to be pasted onto a character. */
export const usePasting = defineStore('pasting', () => {
  const post = ref<{ who: string; text: string } | null>(null)

  function open(who: string, text = ''): void {
    post.value = { who, text }
  }

  return { post, open }
})
