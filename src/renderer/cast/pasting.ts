import { onBeforeUnmount } from 'vue'
import { useI18n } from 'vue-i18n'
import { isDialogOpen, isTyping, onWindow } from '../app/keys'
import { useApp } from '../app/store'
import { useFocus } from '../board/focus'
import { usePasting } from '../posted/store'
import { useTransfer } from '../transfer/store'

const ROLL = /[dдк]\d+[^\t\n]{0,20}[:=]/i

/** Cells from a spreadsheet, or lines with a separator in each. */
function isTable(text: string): boolean {
  const lines = text.split('\n').filter((line) => line.trim() !== '')
  return (
    !ROLL.test(text) && lines.length > 1 && lines.filter((line) => /[\t;]|,\S/.test(line)).length > lines.length / 2
  )
}

/** What is pasted on the board outside any field is stat blocks, a table of characters, or a post. */
export function listenForPastes(): void {
  const app = useApp()
  const { t } = useI18n()
  const focus = useFocus()
  const transfer = useTransfer()
  const pasting = usePasting()

  /** Whoever the question on show is put to, or else the chosen character. */
  function poster(): string | null {
    const question = app.board.waiting.find(({ id }) => id === focus.waiting)?.question
    const asked = question?.kind === 'roll' ? question.roller : question?.kind === 'choice' && question.standing?.who
    return asked || focus.who
  }

  async function take(event: ClipboardEvent): Promise<void> {
    const { clipboardData, defaultPrevented } = event
    const text = clipboardData?.getData('text/plain') ?? ''
    if (defaultPrevented || isTyping(event) || isDialogOpen() || text.trim() === '') return
    // The dialog's field takes the focus at once, and would be given the text a second time.
    event.preventDefault()
    const who = poster()
    if (app.board.blocks && (await app.ask('isBlocks', { given: text }))) transfer.openBlocks(text)
    else if (isTable(text) || who === null) transfer.openTable(text)
    else if (app.board.forum.byPost) pasting.open(who, text)
    else app.warn(t('posted.atTable'))
  }

  onWindow('paste', (event) => void take(event))
  onBeforeUnmount(() => (pasting.post = null))
}
