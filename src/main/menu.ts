import type { MenuItemConstructorOptions } from 'electron'
import type { MenuItem } from '../app/notices'
import { menuMessages } from '../messages/app'
import type { Language } from '../messages/text'

type Role = keyof typeof menuMessages & MenuItemConstructorOptions['role']

export function menuTemplate(language: Language, choose: (item: MenuItem) => void): MenuItemConstructorOptions[] {
  const isMac = process.platform === 'darwin'
  const label = (key: keyof typeof menuMessages): string => menuMessages[key][language]
  // The page handles the keys itself, since only it can read them on any layout. The menu just shows them,
  // except on macOS, where it gets those that the page has left.
  const item = (id: MenuItem, accelerator?: string): MenuItemConstructorOptions => ({
    id,
    label: label(id),
    accelerator,
    registerAccelerator: false,
    click: () => choose(id),
  })
  const native = (role: Role): MenuItemConstructorOptions => ({ role, label: label(role) })
  const line: MenuItemConstructorOptions = { type: 'separator' }
  return [
    ...(isMac
      ? [
          {
            ...native('appMenu'),
            submenu: [
              native('about'),
              line,
              native('services'),
              line,
              ...(['hide', 'hideOthers', 'unhide'] as const).map(native),
              line,
              native('quit'),
            ],
          },
        ]
      : []),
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
        ...(isMac ? [] : [line, native('quit')]),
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
    ...(isMac ? [{ ...native('window'), submenu: [native('minimize'), native('zoom'), line, native('front')] }] : []),
    { ...native('help'), submenu: [item('shortcuts', 'F1')] },
  ]
}
