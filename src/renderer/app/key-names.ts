const isMac = globalThis.navigator?.platform.startsWith('Mac') ?? false

/** Ctrl, or on a Mac ⌘: there Ctrl with a letter moves the cursor. */
export const hasCommandKey = ({ ctrlKey, metaKey }: KeyboardEvent): boolean => metaKey || (ctrlKey && !isMac)

/** What is held with ← to go back. On a Mac, Option+← moves by a word. */
export const BACK_MODIFIERS = isMac ? 'Ctrl+Alt' : 'Alt'

/** Keys are written as on Windows and Linux, and this names them for the system. ⌘ with the space bar is Spotlight's. */
export const keyNames = (text: string): string =>
  isMac ? text.replace(/\bCtrl(?= ?\+(?!Space|Пробел))/g, '⌘').replace(/\bAlt(?=\+)/g, '⌥') : text
