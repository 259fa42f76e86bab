import { onBeforeUnmount, onMounted } from 'vue'
import { hasCommandKey } from '../app/key-names'
import { isDialogOpen, letterOf } from '../app/keys'

function chordOf(event: KeyboardEvent): string {
  const held = [hasCommandKey(event) && 'Ctrl', event.shiftKey && 'Shift', event.altKey && 'Alt']
  return [...held, event.code.startsWith('Key') ? letterOf(event) : event.key].filter(Boolean).join('+')
}

/** A chord such as `Ctrl+Shift+f`, on any layout. It is heard first, so that neither the editor nor the menu takes it. */
export function onWorkshopKey(chord: string, handler: () => unknown): void {
  const listener = (event: KeyboardEvent): void => {
    if (chordOf(event) !== chord || isDialogOpen()) return
    event.preventDefault()
    handler()
  }
  onMounted(() => window.addEventListener('keydown', listener, true))
  onBeforeUnmount(() => window.removeEventListener('keydown', listener, true))
}
