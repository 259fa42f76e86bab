import { ref } from 'vue'

/** It stays as the GM left it from one character's turn to the next. */
export const oddsAreOpen = ref(false)
