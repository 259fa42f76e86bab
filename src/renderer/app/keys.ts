import { nextTick, onActivated, onBeforeUnmount, onDeactivated, onMounted } from 'vue'
import { useCovered } from './covered'

/** On a Russian layout Ctrl+Z arrives as “я”, so a letter that is not Latin is read from its place on the keyboard. */
export const letterOf = ({ key, code }: KeyboardEvent): string =>
  (/^[a-z]$/i.test(key) ? key : code.replace(/^Key/, '')).toLowerCase()

const TEXT_FIELDS = 'textarea, input:not([type=radio], [type=checkbox])'

export const isTyping = ({ target }: Pick<Event, 'target'>): boolean =>
  target instanceof HTMLElement && (target.isContentEditable || target.matches(TEXT_FIELDS))

/** Listens to the whole window for as long as the component is shown. */
export function onWindow<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  for (const when of [onMounted, onActivated]) when(() => window.addEventListener(type, listener))
  for (const when of [onBeforeUnmount, onDeactivated]) when(() => window.removeEventListener(type, listener))
}

export function onKey(listener: (event: KeyboardEvent) => void): void {
  const isCovered = useCovered()
  onWindow('keydown', (event) => isCovered() || listener(event))
}

/** While there is something half-typed in a field, Ctrl+Z belongs to that field. */
export function isMidEdit(event: Pick<Event, 'target'>): boolean {
  const field = event.target as HTMLInputElement
  return isTyping(event) && (field.dataset['edited'] ?? `${field.value !== ''}`) === 'true'
}

const hasModal = (): boolean => document.querySelector('[aria-modal=true]') !== null

let opening = 0

/** For a dialog that has to ask for its contents first. A key that is meant for it must not act on the board meanwhile. */
export async function whileOpening(work: () => Promise<void>): Promise<void> {
  opening++
  await work().finally(() => nextTick(() => opening--))
}

/** While a dialog is open, no key may act on the board behind it. */
export const isDialogOpen = (): boolean => opening > 0 || hasModal()

export async function dialogsClosed(): Promise<void> {
  await nextTick()
  while (hasModal())
    await new Promise<void>((changed) => {
      const observer = new MutationObserver(() => changed(observer.disconnect()))
      observer.observe(document.body, { childList: true, subtree: true })
    })
}

/** A key on its own that no field, list or pop-up has a use for. */
function isShortcut(event: KeyboardEvent): boolean {
  const { target, ctrlKey, metaKey, altKey } = event
  const claimed = target instanceof HTMLElement && target.closest('select, [role=dialog]') !== null
  return !(ctrlKey || metaKey || altKey || isTyping(event) || claimed || isDialogOpen())
}

/** Runs the handler named by a letter, a digit or a key such as `ArrowUp`. */
export function onShortcuts(handlers: Record<string, () => unknown>): void {
  const table = new Map(Object.entries(handlers))
  onKey((event) => {
    const handler = table.get(event.key) ?? table.get(letterOf(event))
    const arrow = event.key.startsWith('Arrow')
    // Among radio buttons, and in a list that scrolls, the arrows already do something.
    const taken = arrow && event.target instanceof HTMLElement && event.target.matches('input[type=radio], [role=log]')
    if (!handler || !isShortcut(event) || taken || (event.repeat && !arrow)) return
    event.preventDefault()
    handler()
  })
}

/** Enter, unless it is pressing a button or sending a field outside `area`. */
export function onEnter(area: string, handler: (withShift: boolean) => unknown): void {
  onKey((event) => {
    const { key, target, repeat } = event
    if (key !== 'Enter' || repeat || isDialogOpen() || !(target instanceof HTMLElement)) return
    if (target !== document.body && !target.matches(`${area} input, ${area} select`)) return
    event.preventDefault()
    handler(event.shiftKey)
  })
}

/** The one after `current`, or with −1 the one before, going round. */
export const neighbour = <Item>(items: Item[], current: Item | undefined, by: 1 | -1): Item | undefined =>
  items.at((items.indexOf(current as Item) + by) % items.length)
