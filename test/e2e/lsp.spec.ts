import { expect, test } from '@playwright/test'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { createProtocolConnection } from 'vscode-languageserver/node'
import { TextDocument } from 'vscode-languageserver-textdocument'

const GAME = 'ruleset "Brawl" { language 1 }\r\nstat might "Might" = 2\r\npool vigour "Vigour" from 0 to 10\r\n'
const PUNCH = 'action punch "😀 й" on target { target loses actor.migt   vigour }\n'.normalize('NFD')

test('another editor is served over standard input and output', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'ширма lsp '))
  mkdirSync(join(folder, 'more'))
  writeFileSync(join(folder, 'game.rules'), GAME)
  const [game, uri] = ['game.rules', 'more/unsaved.rules'].map((name) => pathToFileURL(join(folder, name)).href)
  const server = spawn(process.execPath, ['bin/shirma.js', 'lsp', '--stdio', '--lang=en'], {
    env: { ...process.env, SHIRMA_HOME: folder },
  })
  const editor = createProtocolConnection(server.stdout, server.stdin)
  editor.listen()

  let document = TextDocument.create(uri, 'shirma', 1, PUNCH)
  const textDocument = { uri }
  const at = (words: string) => ({ textDocument, position: document.positionAt(document.getText().indexOf(words)) })
  const ask = (name: string, params: object) => editor.sendRequest(`textDocument/${name}`, params)
  const problemsAfter = (name: string, params: object) =>
    new Promise((found) => {
      editor.onNotification('textDocument/publishDiagnostics', ({ diagnostics }) => found(diagnostics))
      void editor.sendNotification(`textDocument/${name}`, params)
    })

  await editor.sendRequest('initialize', { processId: null, rootUri: null, capabilities: {} })
  const [problem] = await problemsAfter('didOpen', {
    textDocument: { uri, languageId: 'shirma', version: 1, text: PUNCH },
  })
  expect([document.getText(problem.range), problem.message]).toEqual(['migt', expect.stringContaining('“might”')])

  const [{ edit }] = await ask('codeAction', {
    textDocument,
    range: problem.range,
    context: { diagnostics: [problem] },
  })
  const text = TextDocument.applyEdits(document, edit.changes[uri])
  document = TextDocument.create(uri, 'shirma', 2, text)
  expect(await problemsAfter('didChange', { textDocument: { uri, version: 2 }, contentChanges: [{ text }] })).toEqual(
    [],
  )

  expect((await ask('completion', at('might'))).map(({ label }) => label)).toEqual(
    expect.arrayContaining(['might', 'vigour']),
  )
  expect((await ask('hover', at('vigour'))).contents.value).toContain('**Vigour**')
  expect(await ask('definition', at('might'))).toEqual({
    uri: game,
    range: { start: { line: 1, character: 5 }, end: { line: 1, character: 10 } },
  })
  expect(
    (await ask('references', { ...at('might'), context: { includeDeclaration: true } })).map((use) => use.uri),
  ).toEqual([game, uri])
  const { changes } = await ask('rename', { ...at('might'), newName: 'force' })
  expect(TextDocument.applyEdits(document, changes[uri])).toBe(text.replace('might', 'force'))
  expect(TextDocument.applyEdits(TextDocument.create(game, 'shirma', 1, GAME), changes[game])).toMatch(
    /renamed might to force[^]*stat force "Might"/,
  )
  await expect(ask('rename', { ...at('might'), newName: 'vigour' })).rejects.toThrow(/vigour/)
  const tidied = TextDocument.applyEdits(
    document,
    await ask('formatting', { textDocument, options: { tabSize: 2, insertSpaces: true } }),
  )
  expect(tidied).toBe(text.normalize('NFC').replace('   ', ' '))

  await editor.sendRequest('shutdown')
  await editor.sendNotification('exit')
  expect(await once(server, 'exit')).toEqual([0, null])
  rmSync(folder, { recursive: true })
})
