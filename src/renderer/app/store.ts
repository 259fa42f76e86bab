import { defineStore } from 'pinia'
import { ref, shallowReactive, shallowRef } from 'vue'
import type { AppView } from '../../app/app'
import type { PanelView } from '../../app/board/panel'
import type { Bridge, GateReply, Payload, RequestName, Result } from '../../app/contract'
import type { Notice } from '../../app/notices'
import type { Command, Edit, SceneEdit, WindowCommand } from '../../campaign/command'
import type { Audience } from '../../engine/events'
import type { BoardView } from '../../views/gm/board'
import { onNotice } from './notices'
import { keepingUnchanged } from './unchanged'

declare global {
  interface Window {
    shirma: Bridge
  }
}

type ViewRequest = { [Name in RequestName]: Result<Name> extends AppView ? Name : never }[RequestName]

/** Vue's proxies cannot cross to another process. */
function plain(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(plain)
  if (typeof value !== 'object' || value === null || value instanceof Uint8Array) return value
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, part]) => (part === undefined ? [] : [[key, plain(part)]])),
  )
}

/** The window's copy of what the main process last showed it, and its one way of asking for anything. */
export const useApp = defineStore('app', () => {
  const view = shallowRef<AppView | null>(null)
  /** The action panel as the main process has it, from the last view or the last `plan`. */
  const panel = shallowRef<PanelView | null>(null)
  /** It may come before the panel that it belongs to is drawn. */
  const odds = shallowRef<(Notice & { kind: 'actionOdds' }) | null>(null)
  onNotice('actionOdds', (notice) => (odds.value = notice))
  /**
   * The last board that was shown, as its components may be drawn once more while the campaign is closing. Each part is
   * watched on its own, so a component is drawn again only when a part that it reads has changed.
   */
  const board = shallowReactive({} as BoardView)
  const toast = ref<{ text: string; refusal: boolean } | null>(null)

  const lastAction = shallowRef<(Command & { kind: 'act' | 'mob' }) | null>(null)
  const showingKeys = ref(false)

  const request: Bridge['request'] = (name, payload) => window.shirma.request(name, plain(payload) as typeof payload)

  const tell = (text: string): void => void (toast.value = { text, refusal: false })
  const warn = (text: string): void => void (toast.value = { text, refusal: true })

  /** Undefined after a refusal, which is shown. */
  function valueOf<Value>(reply: GateReply<Value>): Value | undefined {
    if (reply.ok) return reply.value
    warn(reply.reason)
    return undefined
  }

  const ask = async <Name extends RequestName>(name: Name, payload: Payload<Name>): Promise<Result<Name> | undefined> =>
    valueOf(await request(name, payload))

  /** Whether it was accepted. */
  async function send<Name extends ViewRequest>(name: Name, payload: Payload<Name>): Promise<boolean> {
    const json = valueOf(await window.shirma.requestJson(name, plain(payload) as typeof payload))
    if (!json) return false
    const shown = keepingUnchanged(view.value, JSON.parse(json) as AppView)
    if (shown.screen === 'board') Object.assign(board, shown.board)
    view.value = shown
    // A new object even if it is equal, since the GM's own picks give way to it.
    panel.value = shown.screen === 'board' && shown.panel ? { ...shown.panel } : null
    // A view is also fetched unasked, which must not wipe what the GM is still reading.
    if (name !== 'view') toast.value = null
    return true
  }

  async function command(command: WindowCommand): Promise<boolean> {
    const accepted = await send('command', { command })
    if (accepted && (command.kind === 'act' || command.kind === 'mob')) lastAction.value = command
    return accepted
  }

  const edit = (who: string, edit: Edit): Promise<boolean> => command({ kind: 'edit', who, edit })

  const editScene = (edit: SceneEdit): Promise<boolean> => command({ kind: 'editScene', edit })
  const chooseAudience = (to: Audience): Promise<boolean> => command({ kind: 'setAudience', to })

  return {
    ...{ view, panel, odds, toast, lastAction, showingKeys, board },
    ...{ request, ask, send, tell, warn, command, edit, editScene, chooseAudience },
  }
})
