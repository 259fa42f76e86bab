import { onScopeDispose } from 'vue'
import type { GivenFile } from '../../ipc/payloads'

interface Taker {
  extensions: string[]
  take: (file: GivenFile) => unknown
}

const takers = new Set<Taker>()

/**
 * Takes the files that are dropped on the window with one of these extensions (no dots), for as long as the calling
 * component lasts. Of two that want a file, the later gets it.
 */
export function onDroppedFile(extensions: string[], take: Taker['take']): void {
  const taker = { extensions, take }
  takers.add(taker)
  onScopeDispose(() => takers.delete(taker))
}

export const takerOf = (name: string): Taker['take'] | undefined =>
  [...takers].findLast(({ extensions }) => extensions.some((end) => name.toLowerCase().endsWith(`.${end}`)))?.take

export const takenExtensions = (): string[] => [...new Set([...takers].flatMap(({ extensions }) => extensions))]
