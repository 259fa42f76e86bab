import type { Change } from '../campaign/changes'
import type { Notebook, Veil } from '../campaign/notebook'
import { veilKey } from '../campaign/veils'

/*
 * The first release kept conditions that were gained in secret on a page of their own, `secrets`, as the entry that
 * gave each. States and changes that name that page are translated as they are read.
 */

function keyOfSecret(key: string): string {
  const space = key.indexOf(' ')
  return veilKey(key.slice(0, space), 'marks', key.slice(space + 1))
}

export function withSecretsVeiled({ secrets, ...notebook }: Notebook & { secrets?: Map<string, number> }): Notebook {
  const veils = [...(secrets ?? [])].map(([key, entry]): [string, Veil] => [keyOfSecret(key), { entry }])
  return { ...notebook, veiled: new Map([...notebook.veiled, ...veils]) }
}

export function changeOfVeil(change: Change): Change {
  const [root, page, key] = change.path
  if (root !== 'notebook' || page !== 'secrets' || key === undefined) return change
  return {
    path: [root, 'veiled', keyOfSecret(key)],
    ...(change.before !== undefined && { before: { entry: change.before } }),
    ...(change.after !== undefined && { after: { entry: change.after } }),
  }
}
