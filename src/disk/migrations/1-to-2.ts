import { z } from 'zod'
import type { Migration } from './migration'

/*
 * Format 1 kept conditions that were gained in secret on a page of their own, `secrets`, as the entry that gave each. It
 * had no game sessions, posted rolls or copies for a forum.
 */

function keyOfSecret(key: string): string {
  const space = key.indexOf(' ')
  return `${key.slice(0, space)} marks:${key.slice(space + 1)}`
}

const campaign = z.looseObject({
  state: z.looseObject({
    notebook: z.looseObject({ secrets: z.map(z.string(), z.int()).optional(), veiled: z.map(z.string(), z.unknown()) }),
  }),
})

const change = z.looseObject({ path: z.array(z.string()) })
const entry = z.looseObject({ changes: z.array(change).optional() })

function changeOfSecret(old: z.infer<typeof change>): unknown {
  const [root, page, key] = old.path
  if (root !== 'notebook' || page !== 'secrets' || key === undefined) return old
  return {
    path: [root, 'veiled', keyOfSecret(key)],
    ...(old.before !== undefined && { before: { entry: old.before } }),
    ...(old.after !== undefined && { after: { entry: old.after } }),
  }
}

export const from1To2: Migration = {
  campaign: campaign.transform(({ state, ...rest }) => {
    const { secrets = new Map<string, number>(), ...notebook } = state.notebook
    const veiled = new Map([
      ...notebook.veiled,
      ...[...secrets].map(([key, entry]) => [keyOfSecret(key), { entry }] as const),
    ])
    return {
      sharing: { format: 'bbcode', language: null, brief: false, foeNumbers: false },
      lastCopy: null,
      ...rest,
      state: { ...state, notebook: { sessions: new Map(), posted: new Map(), ...notebook, veiled } },
    }
  }),
  entry: entry.transform((old) => (old.changes ? { ...old, changes: old.changes.map(changeOfSecret) } : old)),
}
