import { protocol } from 'electron'
import { randomBytes } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { extname, join, sep } from 'node:path'

const SCHEME = 'shirma'
const ORIGIN = `${SCHEME}://app`

/** Set by `npm run dev`, which serves the renderer itself. */
export const devServer = process.env['ELECTRON_RENDERER_URL']

export const CONSOLE_PAGE = `${devServer ?? ORIGIN}/index.html`

/** It has an origin of its own, so that it shares no storage with the console. */
const PLAYERS_ORIGIN = `${SCHEME}://players`
export const PLAYERS_PAGE = `${devServer ?? PLAYERS_ORIGIN}/index.html#players`

const OWN_ADDRESSES = [
  `${ORIGIN}/`,
  `${PLAYERS_ORIGIN}/`,
  ...(devServer ? [`${devServer}/`, `${devServer.replace(/^http/, 'ws')}/`, 'devtools:'] : []),
]

export const isOwnAddress = (url: string): boolean => OWN_ADDRESSES.some((start) => url.startsWith(start))

/** The editor makes a style sheet of its own, which the nonce lets in. No script is ever let in that way. */
const policyWith = (nonce: string): string =>
  [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'nonce-${nonce}'`,
    "font-src 'self'",
    "img-src 'self' data:",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ')

const TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript'],
  ['.css', 'text/css'],
  ['.woff2', 'font/woff2'],
  ['.svg', 'image/svg+xml'],
])

/** Must be called before the app is ready. */
export function declareScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

/** Serves the built renderer, and no other file. */
export function servePages(folder: string): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const path = join(folder, new URL(url).pathname)
    const type = TYPES.get(extname(path))
    const body =
      type && isOwnAddress(url) && path.startsWith(folder + sep) ? await readFile(path).catch(() => null) : null
    if (!body) return new Response(null, { status: 404 })
    const nonce = randomBytes(16).toString('base64')
    const headers = { 'content-type': type!, 'content-security-policy': policyWith(nonce) }
    const meta = `<meta property="csp-nonce" nonce="${nonce}" />`
    return new Response(path.endsWith('.html') ? body.toString().replace('</head>', `${meta}</head>`) : body, {
      headers,
    })
  })
}
