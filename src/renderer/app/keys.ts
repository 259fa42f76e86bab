import { onBeforeUnmount, onMounted } from 'vue'

/** On a Russian layout Ctrl+Z arrives as “я”, so a letter that is not Latin is read from its place on the keyboard. */
export const letterOf = ({ key, code }: KeyboardEvent): string =>
  (/^[a-z]$/i.test(key) ? key : code.replace(/^Key/, '')).toLowerCase()

const TEXT_FIELDS = 'textarea, input:not([type=radio], [type=checkbox])'

export const isTyping = ({ target }: KeyboardEvent): boolean =>
  target instanceof HTMLElement && target.matches(TEXT_FIELDS)

/** Listens to the whole window for as long as the component is shown. */
export function onKey(listener: (event: KeyboardEvent) => void): void {
  onMounted(() => window.addEventListener('keydown', listener))
  onBeforeUnmount(() => window.removeEventListener('keydown', listener))
}
