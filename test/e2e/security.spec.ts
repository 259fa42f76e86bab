import type { Page } from '@playwright/test'
import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { connect, createServer, type AddressInfo } from 'node:net'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { requests } from '../../src/app/requests'
import { filesIn } from '../disk/files-in'
import { expect, test, type Console } from './console'

const NAMES = Object.keys(requests)
const REFUSED = { ok: false, reason: 'That request was not understood, and nothing was changed.' }
const CONSOLE_PAGE = 'shirma://app/index.html'

/** Counts whatever reaches one port of this machine, by TCP or UDP. */
async function listener() {
  const heard: string[] = []
  const tcp = createServer((socket) => heard.push('tcp') && socket.destroy()).listen(0, '127.0.0.1')
  await once(tcp, 'listening')
  const { port } = tcp.address() as AddressInfo
  const udp = createSocket('udp4', () => heard.push('udp')).bind(port, '127.0.0.1')
  for (const server of [tcp, udp]) server.unref()
  return { heard, port, address: `127.0.0.1:${port}` }
}

async function openPlayers(gm: Console) {
  const opened = gm.app.waitForEvent('window')
  await gm.button('Players’ window').click()
  const players = await opened
  await players.getByRole('main').waitFor()
  return players
}

/** The requests that were not refused at the gate. */
async function letIn(page: Page, requests: [unknown, unknown][]) {
  const replies = await page.evaluate(
    (requests) => Promise.all(requests.map(([name, payload]) => window.shirma.request(name, payload))),
    requests,
  )
  return requests.filter((_, index) => replies[index].reason !== REFUSED.reason)
}

test('every message is checked for its sender and its shape', async ({ gm }) => {
  await gm.playDemo('Cursed World')
  const before = filesIn(join(gm.home, 'campaigns'))
  const misshapen = NAMES.flatMap((name) => [null, 5, 'id', [], { stray: 1 }].map((payload) => [name, payload]))
  const unknown = ['__proto__', 'constructor', '', null, ['view']].map((name) => [name, {}])
  expect(await letIn(gm.page, [...misshapen, ...unknown])).toEqual([])

  // Each of these is well formed, and the console may send it.
  const note = ['command', { command: { kind: 'note', text: 'Let in' } }]
  const wellFormed = [...NAMES.map((name) => [name, {}]), note, ['sheet', { who: 'c1-1' }]]
  expect(await letIn(await openPlayers(gm), wellFormed)).toEqual([['players', {}]])

  const opened = gm.app.waitForEvent('window')
  await gm.app.evaluate(
    ({ BrowserWindow }, [page, preload]) => new BrowserWindow({ webPreferences: { preload } }).loadURL(page),
    [CONSOLE_PAGE, resolve('out/preload/index.cjs')],
  )
  expect(await letIn(await opened, wellFormed)).toEqual([])
  expect(filesIn(join(gm.home, 'campaigns'))).toEqual(before)
  expect(await letIn(gm.page, [note])).toEqual([note])
})

test('a page runs only the app’s own code, and can reach no file, window or device', async ({ gm }) => {
  await gm.playDemo('Cursed World')
  const secret = join(gm.home, 'secret.html')
  writeFileSync(secret, 'Secret')
  const file = pathToFileURL(secret).href

  for (const page of [gm.page, await openPlayers(gm)]) {
    const seen = await page.evaluate(async (file) => {
      const refusals: string[] = []
      const all = new Promise<void>((done) =>
        addEventListener('securitypolicyviolation', (event) => refusals.push(event.effectiveDirective) === 6 && done()),
      )
      const add = (tag: string, properties: object) =>
        document.body.append(Object.assign(document.createElement(tag), properties))
      add('script', { textContent: 'window.ran = true' })
      add('style', { textContent: 'body { display: none }' })
      add('img', { src: URL.createObjectURL(new Blob()) })
      add('iframe', { src: location.href })
      setTimeout('window.ran = true')
      await fetch(location.href).catch(() => null)
      await all
      const states = ['camera', 'microphone', 'geolocation', 'notifications', 'clipboard-read'].map(
        async (name) => (await navigator.permissions.query({ name })).state,
      )
      return {
        refusals: refusals.sort(),
        globals: ['require', 'process', 'Buffer', 'ran'].filter((name) => name in window),
        bridge: Object.keys(window.shirma).sort(),
        permissions: [...new Set([...(await Promise.all(states)), await Notification.requestPermission()])],
        opened: [open(location.href), open(file), open()],
      }
    }, file)
    expect(seen).toEqual({
      refusals: ['connect-src', 'frame-src', 'img-src', 'script-src', 'script-src-elem', 'style-src-elem'],
      globals: [],
      bridge: ['listen', 'request', 'requestJson'],
      permissions: ['denied'],
      opened: [null, null, null],
    })
  }

  const preferences = await gm.app.evaluate(({ webContents }) =>
    webContents.getAllWebContents().map((page) => page.getLastWebPreferences()),
  )
  const strict = { sandbox: true, contextIsolation: true, nodeIntegration: false, webSecurity: true, webviewTag: false }
  expect(preferences).toMatchObject([strict, strict])

  const outside = [
    '../main/index.js',
    '..%2Fmain%2Findex.js',
    '%2e%2e/main/index.js',
    '..\\main\\index.js',
    '%00',
    secret,
  ]
  const statuses = await gm.app.evaluate(
    ({ net }, urls) => Promise.all(urls.map(async (url) => (await net.fetch(url)).status)),
    [CONSOLE_PAGE, ...outside.map((path) => `shirma://app/${path}`), 'shirma://other/index.html', file],
  )
  expect(statuses).toEqual([200, ...outside.map(() => 404), 404, 404])

  const wandering = await gm.app.evaluate(async ({ webContents }, home) => {
    const page = webContents.getAllWebContents().find((one) => one.getURL() === home)!
    const next = (name: string) => new Promise<unknown[]>((done) => page.once(name, (...told) => done(told)))
    const leaveFor = (url: string) => void page.executeJavaScript(`location.href = '${url}'`)
    leaveFor('shirma://players/index.html')
    const [{ defaultPrevented }] = await next('will-frame-navigate')
    leaveFor('about:blank')
    while ((await next('did-navigate'))[1] !== home);
    return [defaultPrevented, page.getURL()]
  }, CONSOLE_PAGE)
  expect(wandering).toEqual([true, CONSOLE_PAGE])
})

test('a file of 200 MB is read, and one byte more is refused unread @long', async ({ gm }) => {
  const path = join(gm.home, 'large.shirma-character')
  writeFileSync(path, 'Not a campaign')
  await gm.app.evaluate(({ dialog }, path) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] })
  }, path)
  const reasonAt = async (bytes: number, request: string) => {
    truncateSync(path, bytes)
    return (await gm.page.evaluate((request) => window.shirma.request(request, { file: null }), request)).reason
  }
  for (const request of ['openFile', 'installRuleset']) {
    expect(await reasonAt(200 * 2 ** 20, request)).toMatch(/^(?!.*200 MB).*large\.shirma-character/)
    expect(await reasonAt(200 * 2 ** 20 + 1, request)).toContain('200 MB')
  }
})

test('the app asks nothing of the network, and a page that tries gets nowhere', async ({ gm }) => {
  const { heard, port, address } = await listener()
  const netLog = join(gm.home, 'net-log.json')
  await gm.quit()
  // Whatever would leave this machine is sent to the listener instead, and Chromium notes every address that it is asked for.
  await gm.start('en_US', [`--proxy-server=${address}`, `--log-net-log=${netLog}`])
  await gm.playDemo('Cursed World')
  await gm.tab('Sheet')
  await gm.field('Notes').pressSequentially('Mispeled wrods ')
  await openPlayers(gm)

  await gm.page.evaluate(async (address) => {
    const url = `http://${address}/`
    for (const rel of ['preconnect', 'prefetch', 'stylesheet'])
      document.head.append(Object.assign(document.createElement('link'), { rel, href: url }))
    navigator.sendBeacon(url)
    const urls = [`stun:${address}`, `turn:${address}?transport=tcp`]
    const peer = new RTCPeerConnection({ iceServers: [{ urls, username: 'a', credential: 'b' }] })
    peer.createDataChannel('data')
    const gathered = new Promise((done) => (peer.onicecandidate = ({ candidate }) => candidate ?? done(null)))
    await peer.setLocalDescription()
    await Promise.allSettled([
      // With nowhere to go it may never say that it has finished.
      Promise.race([gathered, new Promise((done) => setTimeout(done, 2000))]),
      fetch(url, { mode: 'no-cors' }),
      Object.assign(new Image(), { src: url }).decode(),
      new Promise((done) => (new WebSocket(`ws://${address}/`).onerror = done)),
    ])
  }, address)

  const sessions = await gm.app.evaluate(
    ({ session }, url) =>
      Promise.all(
        [session.defaultSession, session.fromPartition('another')].map(async (one) => ({
          spelling: [one.isSpellCheckerEnabled(), ...one.getSpellCheckerLanguages()],
          fetched: await one.fetch(url).catch((error) => error.message),
        })),
      ),
    `http://${address}/`,
  )
  expect(sessions).toEqual(Array(2).fill({ spelling: [false], fetched: 'net::ERR_BLOCKED_BY_CLIENT' }))
  await gm.quit()

  const asked = JSON.parse(readFileSync(netLog, 'utf8')).events.flatMap(({ params }) => params?.url ?? [])
  expect(asked.filter((url) => !url.includes(address))).toEqual([])
  expect(heard).toEqual([])
  await once(connect(port, '127.0.0.1'), 'close')
  expect(heard).toEqual(['tcp'])
})
