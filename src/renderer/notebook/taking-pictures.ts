import { useTransfer } from '../transfer/store'
import type { GivenFile } from '../../app/files'
import { commitEverything } from '../app/closing'
import { onDroppedFile } from '../app/drops'
import { isDialogOpen, isTyping, onWindow } from '../app/keys'
import { useApp } from '../app/store'
import { useFocus } from '../board/focus'
import { useNotebook } from './store'

/** A picture that is dropped or pasted goes into the open page, if that is where the GM is; or else becomes a portrait. */
export function listenForPictures(): void {
  const app = useApp()
  const focus = useFocus()
  const notebook = useNotebook()
  const transfer = useTransfer()

  async function intoPage(file: GivenFile): Promise<unknown> {
    const { path } = notebook
    const shown = await notebook.takePicture(file)
    if (shown === null || path === null) return undefined
    const editor = document.querySelector<HTMLTextAreaElement>('[data-notebook] textarea')
    if (editor) {
      editor.setRangeText(`${shown}\n`, editor.selectionStart, editor.selectionEnd, 'end')
      editor.dispatchEvent(new Event('input'))
      return commitEverything()
    }
    const page = await app.ask('page', { path })
    return (
      page && app.send('editPage', { kind: 'write', path, text: `${page.text.trimEnd()}\n\n${shown}\n`.trimStart() })
    )
  }

  function take(file: GivenFile, at: Element | null): unknown {
    const who = at?.closest<HTMLElement>('[data-card]')?.dataset['card'] ?? focus.who
    if (at?.closest('[data-notebook]') || who === null) return intoPage(file)
    return app.send('setPortrait', { ...file, who })
  }

  onDroppedFile('pictures', take)
  onDroppedFile('pages', async (file) => {
    // A bestiary is Markdown too.
    const mayBeBlocks = app.board.blocks && (!notebook.isOpen || transfer.preview)
    if (mayBeBlocks && (await app.ask('isBlocks', { given: file }))) await transfer.open(file)
    else if (await app.send('importPage', file)) await notebook.turnTo(null)
  })
  onWindow('paste', (event) => {
    const { files = [], types = [] } = event.clipboardData ?? {}
    const picture = [...files].find(({ type }) => type.startsWith('image/'))
    // A spreadsheet copies a picture of its cells along with them.
    if (!picture || types.includes('text/plain') || isDialogOpen()) return
    event.preventDefault()
    const at = isTyping(event) ? document.activeElement : document.querySelector('[data-notebook]:hover')
    void picture.arrayBuffer().then((bytes) => take({ name: picture.name, bytes: new Uint8Array(bytes) }, at))
  })
}
