import { contextBridge, ipcRenderer } from 'electron'
import type { Bridge, Channel } from '../app/contract'
import type { Notice } from '../app/notices'

const bridge: Bridge = {
  request: (name, payload) => ipcRenderer.invoke('shirma:request' satisfies Channel, name, payload),
  requestJson: (name, payload) => ipcRenderer.invoke('shirma:request' satisfies Channel, name, payload, true),
  listen: (listener) => void ipcRenderer.on('shirma:notice' satisfies Channel, (_, notice: Notice) => listener(notice)),
}

contextBridge.exposeInMainWorld('shirma', bridge)
