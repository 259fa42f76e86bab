import { onBeforeUnmount, onMounted } from 'vue'
import { isDialogOpen } from '../app/keys'
import { useFocus } from '../board/focus'
import { useMoving } from '../moving/store'
import { usePosting } from '../posted/store'

const ROLL = /[dдк]\d+[^\t\n]{0,20}[:=]/i

/** Cells from a spreadsheet, or lines with a separator in each. */
function isTable(text: string): boolean {
  const lines = text.split('\n').filter((line) => line.trim() !== '')
  return (
    !ROLL.test(text) && lines.length > 1 && lines.filter((line) => /[\t;]|,\S/.test(line)).length > lines.length / 2
  )
}

/** What is pasted on the board outside any field is a table of characters, or a post of whoever is chosen. */
export function listenForPastes(): void {
  const focus = useFocus()
  const moving = useMoving()
  const posting = usePosting()

  function take({ target, clipboardData, defaultPrevented }: ClipboardEvent): void {
    const text = clipboardData?.getData('text/plain') ?? ''
    const typing =
      target instanceof Element &&
      target.closest('textarea, input:not([type=radio], [type=checkbox]), [contenteditable]')
    if (defaultPrevented || typing || isDialogOpen() || text.trim() === '') return
    if (isTable(text) || focus.who === null) moving.openTable(text)
    else posting.open(focus.who, text)
  }

  onMounted(() => window.addEventListener('paste', take))
  onBeforeUnmount(() => {
    window.removeEventListener('paste', take)
    posting.post = null
  })
}
