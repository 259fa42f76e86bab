import { Menu, type MenuItemConstructorOptions } from 'electron'
import type { MenuItem } from '../app/notices'
import { menuMessages } from '../messages/app'
import type { Language } from '../messages/text'

type Role = 'quit' | 'cut' | 'copy' | 'paste' | 'selectAll' | 'togglefullscreen'

export function buildMenu(language: Language, choose: (item: MenuItem) => void): Menu {
  const label = (key: keyof typeof menuMessages): string => menuMessages[key][language]
  // The page handles the keys itself, since only it can read them on any layout. The menu just shows them.
  const item = (id: MenuItem, accelerator?: string): MenuItemConstructorOptions => ({
    id,
    label: label(id),
    accelerator,
    registerAccelerator: false,
    click: () => choose(id),
  })
  const native = (role: Role): MenuItemConstructorOptions => ({ role, label: label(role) })
  const line: MenuItemConstructorOptions = { type: 'separator' }
  return Menu.buildFromTemplate([
    ...(process.platform === 'darwin' ? [{ role: 'appMenu' } as const] : []),
    {
      label: label('file'),
      submenu: [
        item('campaigns'),
        item('workshop'),
        item('install'),
        line,
        item('export'),
        item('copyNew', 'CmdOrCtrl+Shift+C'),
        item('saveLog', 'CmdOrCtrl+S'),
        line,
        item('import'),
        item('exportCampaign'),
        item('backups'),
        line,
        native('quit'),
      ],
    },
    {
      label: label('edit'),
      submenu: [
        item('undo', 'CmdOrCtrl+Z'),
        item('redo', 'CmdOrCtrl+Shift+Z'),
        line,
        ...(['cut', 'copy', 'paste', 'selectAll'] as const).map(native),
      ],
    },
    {
      label: label('view'),
      submenu: [
        item('players'),
        line,
        item('theme'),
        item('language'),
        line,
        item('zoomIn', 'CmdOrCtrl+='),
        item('zoomOut', 'CmdOrCtrl+-'),
        item('zoomReset', 'CmdOrCtrl+0'),
        native('togglefullscreen'),
      ],
    },
    { label: label('help'), submenu: [item('shortcuts', 'F1')] },
  ])
}
