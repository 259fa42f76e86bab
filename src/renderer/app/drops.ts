import { onScopeDispose } from 'vue'
import type { GivenFile } from '../../app/files'
import { useApp } from './store'

interface Taker {
  kind: 'rulesets' | 'imports' | 'pages' | 'pictures'
  /** `at` is what it was dropped on. */
  take: (file: GivenFile, at: Element | null) => unknown
}

const takers = new Set<Taker>()

const extensionsOf = ({ kind }: Taker): string[] => useApp().view?.takes[kind] ?? []

/**
 * Takes the files that are dropped on the window and are of this kind, for as long as the calling component lasts.
 * Of two that want a file, the later gets it.
 */
export function onDroppedFile(kind: Taker['kind'], take: Taker['take']): void {
  const taker = { kind, take }
  takers.add(taker)
  onScopeDispose(() => takers.delete(taker))
}

export const takerOf = (name: string): Taker['take'] | undefined =>
  [...takers].findLast((taker) => extensionsOf(taker).some((end) => name.toLowerCase().endsWith(`.${end}`)))?.take

export const takenExtensions = (): string[] => [...new Set([...takers].flatMap(extensionsOf))]
