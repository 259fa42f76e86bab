import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { foldersFor } from '../../src/disk/home'
import { startApp } from '../app/host'
import { scratchFolder } from '../disk/played'

export const ROOT = join(import.meta.dirname, '../..')
export const MAP = join(ROOT, 'rulesets/cursed-world/scenario/en/Pictures/River.png')

export function folderWith(files: Record<string, string | Uint8Array>) {
  const folder = scratchFolder()
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  return folder
}

/** The app on a data folder of its own, driven through its requests. */
export function appAt(home = scratchFolder()) {
  const { app, ask } = startApp({
    ...foldersFor(ROOT),
    home,
    campaigns: join(home, 'campaigns'),
    installedRulesets: join(home, 'rulesets'),
  })
  const table = {
    app,
    ask,
    home,
    do: (command: object) => ask('command', { command }),
    write: (path: string, text: string) => ask('editPage', { kind: 'write', path, text }),
    page: (path: string) => ask('page', { path }),
    text: (path: string) => app.open.notebook.pages.get(path)?.text,
    lastLines: () =>
      app.open
        .board()
        .log.entries.at(-1)!
        .lines.map(({ text }) => text),
    shown: () =>
      ask('players').table.handout?.map(
        ({ text, prose }) => prose?.map(({ runs }) => runs.map((run) => run.text).join('')).join('\n') ?? text,
      ),
    async importFolder(folder: string) {
      app.host.askWhatToOpen = async () => folder
      await ask('importVault')
    },
    async type(text: string) {
      const { command, refusal } = ask('line', { text, shown: app.open.board().cards[0]?.id ?? null })
      if (refusal) throw new Error(`${text}: ${refusal}`)
      await table.do(command)
    },
  }
  return table
}

export async function demo() {
  const table = appAt()
  await table.ask('createCampaign', { game: join(ROOT, 'rulesets/cursed-world'), name: null })
  return table
}
