import { contextBridge, ipcRenderer } from 'electron'
import { CHANNELS, type Bridge, type Notice } from '../ipc/contract'

const bridge: Bridge = {
  request: (name, payload) => ipcRenderer.invoke(CHANNELS.request, name, payload),
  listen: (listener) => void ipcRenderer.on(CHANNELS.notice, (_, notice: Notice) => listener(notice)),
}

contextBridge.exposeInMainWorld('shirma', bridge)
