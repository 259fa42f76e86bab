/** A name without the number that a copy of a template has. */
export const stemOf = (name: string): string => name.replace(/ \d+$/, '')

/** "Guard 1, Guard 2, Bear" becomes "Guard × 2, Bear", which needs no plural. Up to `most` of a kind keep their names. */
export function tallied(names: string[], most = 1): string[] {
  const kinds = new Map<string, string[]>()
  for (const name of names) kinds.set(stemOf(name), [...(kinds.get(stemOf(name)) ?? []), name])
  return [...kinds].flatMap(([kind, all]) => (all.length > most ? `${kind} × ${all.length}` : all))
}
