import { app, type Session, type WebContents } from 'electron'
import { devServer, isOwnAddress } from './pages'

function confineSession(session: Session): void {
  session.webRequest.onBeforeRequest(({ url }, decide) => decide({ cancel: !isOwnAddress(url) }))
  session.protocol.handle('file', () => new Response(null, { status: 404 }))
  session.setPermissionRequestHandler((_, __, decide) => decide(false))
  session.setPermissionCheckHandler(() => false)
  session.on('will-download', (event) => event.preventDefault())
  // The spell checker would download its dictionaries.
  session.setSpellCheckerEnabled(false)
  session.setSpellCheckerLanguages([])
}

function confinePage(page: WebContents): void {
  page.setWindowOpenHandler(() => ({ action: 'deny' }))
  page.on('will-frame-navigate', (event) => {
    if (!event.isMainFrame || event.url !== page.getURL()) event.preventDefault()
  })
  page.on('will-attach-webview', (event) => event.preventDefault())
  // WebRTC passes by both the page's policy and the filter on requests.
  page.setWebRTCIPHandlingPolicy('disable_non_proxied_udp')
}

/** Holds for every session and window, whichever feature makes it. Must be called before the app is ready. */
export function confineEverything(): void {
  // For connections that no filter sees, such as Chromium's own: no address leads anywhere.
  if (!devServer) app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND')
  app.on('session-created', confineSession)
  app.on('web-contents-created', (_, page) => confinePage(page))
}
