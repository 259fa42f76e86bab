import { onScopeDispose } from 'vue'
import { useI18n } from 'vue-i18n'
import type { MenuItem } from '../../app/notices'
import { usePosting } from '../export/post-store'
import { useExport } from '../export/store'
import { useInstall } from '../install/store'
import { useSaving } from '../saving/store'
import { useTransfer } from '../transfer/store'
import { useWorkshop } from '../workshop/store'
import { commitEverything } from './closing'
import { hasCommandKey } from './key-names'
import { isDialogOpen, isMidEdit, isTyping, letterOf, onKey } from './keys'
import { onNotice } from './notices'
import { useApp } from './store'

const WITH_CTRL = new Map<string, MenuItem>([
  ['z', 'undo'],
  ['y', 'redo'],
  ['s', 'saveLog'],
  ['=', 'zoomIn'],
  ['+', 'zoomIn'],
  ['-', 'zoomOut'],
  ['0', 'zoomReset'],
])

/** The rest would act on what a dialog covers. */
const OVER_DIALOGS = new Set<MenuItem>(['theme', 'language', 'zoomIn', 'zoomOut', 'zoomReset', 'shortcuts'])
const isOffered = (item: MenuItem): boolean => OVER_DIALOGS.has(item) || !isDialogOpen()

function itemFor(event: KeyboardEvent): MenuItem | undefined {
  if (event.key === 'F1' || (event.key === '?' && !isTyping(event))) return 'shortcuts'
  const item =
    hasCommandKey(event) && !event.altKey ? (WITH_CTRL.get(event.key) ?? WITH_CTRL.get(letterOf(event))) : undefined
  if (item !== 'undo' && item !== 'redo') return item
  return isMidEdit(event) ? undefined : event.shiftKey ? 'redo' : item
}

type Doings = Partial<Record<MenuItem, () => unknown>>

const takenOver = new Set<Doings>()

/** Gives some items another meaning, for as long as the calling component lasts. */
export function takeOverMenu(items: Doings): void {
  takenOver.add(items)
  onScopeDispose(() => takenOver.delete(items))
}

/** What the native menu offers. Its items, their keys and their buttons all come through here. */
export function useMenu(): (item: MenuItem) => unknown {
  const app = useApp()
  const exporting = useExport()
  const posting = usePosting()
  const transfer = useTransfer()
  const workshop = useWorkshop()
  const { t } = useI18n()
  /** For what shows on the board, which the workshop may be covering. */
  const onBoard = (work: () => unknown) => (): unknown => {
    if (app.view?.screen === 'board') workshop.close()
    return work()
  }
  const items: Record<MenuItem, () => unknown> = {
    campaigns: async () => {
      await commitEverything()
      if (await app.send('closeCampaign', {})) workshop.close()
    },
    workshop: () => workshop.open(),
    saveLog: async () => {
      const path = await app.ask('saveLog', {})
      if (path) app.tell(t('log.savedTo', { path }))
    },
    backups: () => (app.view?.screen === 'board' ? useSaving().showBackups(app.view.id) : app.warn(t('saving.pick'))),
    export: onBoard(() => exporting.open()),
    copyNew: onBoard(() => posting.open()),
    import: () => transfer.open(null),
    exportCampaign: () => transfer.exportCampaign(null),
    install: () => useInstall().install(null),
    undo: () => app.command({ kind: 'undo' }),
    redo: () => app.command({ kind: 'redo' }),
    players: () => app.ask('showPlayers', {}),
    theme: () => app.send('settings', { theme: app.view?.theme === 'dark' ? 'light' : 'dark' }),
    language: () => app.send('settings', { language: app.view?.language === 'en' ? 'ru' : 'en' }),
    zoomIn: () => app.ask('zoom', { by: 1 }),
    zoomOut: () => app.ask('zoom', { by: -1 }),
    zoomReset: () => app.ask('zoom', { by: 0 }),
    shortcuts: () => (app.showingKeys = !app.showingKeys),
  }
  return (item) => isOffered(item) && ([...takenOver].findLast((other) => other[item]) ?? items)[item]!()
}

/**
 * Undo and Redo in the native menu mean what their keys do, so in a field they are about the typing. On macOS the keys
 * themselves come this way. The workshop's editor has a history of its own, and takes these items over.
 */
export function listenForMenu(choose: (item: MenuItem) => unknown): void {
  onNotice('menu', ({ item }) => {
    const target = document.activeElement
    const inField = isTyping({ target }) && !(target as HTMLElement).isContentEditable
    const isForField = inField && (isMidEdit({ target }) || isDialogOpen())
    return (item === 'undo' || item === 'redo') && isForField ? document.execCommand(item) : choose(item)
  })
  onKey((event) => {
    const item = itemFor(event)
    if (!item || !isOffered(item) || event.defaultPrevented) return
    event.preventDefault()
    choose(item)
  })
}
