import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import type { Readable, Writable } from 'node:stream'
import { setTimeout as pause } from 'node:timers/promises'
import { sandboxArguments } from '../../launcher/sandbox.js'

interface Reply {
  id?: number
  result?: unknown
  error?: { message: string }
}

interface Evaluated {
  result: { value: unknown }
  exceptionDetails?: { exception?: { description?: string } }
}

/** Several windows are open at once, and the one underneath must not be slowed for it. */
const FLAGS = [
  '--remote-debugging-pipe',
  '--disable-backgrounding-occluded-windows',
  '--lang=en',
  ...sandboxArguments(),
]
const POLL_MS = 10
const PATIENCE_MS = 60_000

export const now = (): number => performance.timeOrigin + performance.now()

/** A real Electron, spoken to through Chromium's debugging pipe. Playwright would add its own work to every figure. */
export class Running {
  readonly startedAt = now()
  private readonly process: ChildProcess
  private readonly awaited = new Map<number, (reply: Reply) => void>()
  private asked = 0
  private page: string | undefined

  constructor(app: string, home: string) {
    this.process = spawn(process.env['ELECTRON_EXEC_PATH']!, [app, ...FLAGS], {
      env: { ...process.env, SHIRMA_HOME: home },
      stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
    })
    let unread = ''
    const replies = this.process.stdio[4] as Readable
    replies.setEncoding('utf8').on('data', (text: string) => {
      const messages = (unread + text).split('\0')
      unread = messages.pop()!
      for (const reply of messages.map((message) => JSON.parse(message) as Reply)) this.awaited.get(reply.id!)?.(reply)
    })
  }

  ask<Result>(method: string, params: object = {}, sessionId = this.page): Promise<Result> {
    const id = ++this.asked
    return new Promise((resolve, reject) => {
      const late = setTimeout(() => reject(new Error(`Electron did not answer ${method}`)), PATIENCE_MS)
      this.awaited.set(id, ({ result, error }) => {
        clearTimeout(late)
        this.awaited.delete(id)
        if (error) reject(new Error(error.message))
        else resolve(result as Result)
      })
      const requests = this.process.stdio[3] as Writable
      requests.write(`${JSON.stringify({ id, method, params, sessionId: sessionId || undefined })}\0`)
    })
  }

  /** Runs a function in the page. It is sent as text, so it can use nothing from around it. */
  async inPage<Args extends unknown[], Result>(
    work: (...args: Args) => Result,
    ...args: Args
  ): Promise<Awaited<Result>> {
    const { result, exceptionDetails } = await this.ask<Evaluated>('Runtime.evaluate', {
      expression: `(${work.toString()})(...${JSON.stringify(args)})`,
      awaitPromise: true,
      returnByValue: true,
    })
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description)
    return result.value as Awaited<Result>
  }

  /** Waits for the window to load its page. */
  async attach(): Promise<void> {
    for (; now() - this.startedAt < PATIENCE_MS; await pause(POLL_MS)) {
      const { targetInfos } = await this.ask<{ targetInfos: Record<'targetId' | 'url', string>[] }>('Target.getTargets')
      const target = targetInfos.find(({ url }) => url.endsWith('index.html'))
      if (!target) continue
      const attached = { targetId: target.targetId, flatten: true }
      this.page = (await this.ask<{ sessionId: string }>('Target.attachToTarget', attached)).sessionId
      // Until then, the page is the empty one that every window starts with.
      while (!(await this.inPage(() => location.href.endsWith('index.html')).catch(() => false))) await pause(POLL_MS)
      return
    }
    throw new Error('Electron opened no window')
  }

  /** What all its processes hold in memory, less the files that they map, which would only dilute a ratio. Linux only. */
  async megabytes(): Promise<number> {
    const { processInfo } = await this.ask<{ processInfo: { id: number }[] }>('SystemInfo.getProcessInfo', {}, '')
    const kilobytes = processInfo.map(
      ({ id }) => /RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))![1],
    )
    return kilobytes.reduce((sum, one) => sum + Number(one), 0) / 1024
  }

  async quit(): Promise<void> {
    if (this.process.exitCode !== null || this.process.signalCode !== null) return
    this.process.kill()
    await once(this.process, 'exit')
  }
}
