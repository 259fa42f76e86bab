type Fields = Record<string, unknown>

const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype

const idOf = (item: unknown): unknown => (isObject(item) ? item['id'] : undefined)

/** An item is compared with the one in its place, or else with the one of its id, since cards and entries move. */
function keptList(old: unknown[], fresh: unknown[]): unknown[] {
  let byId: Map<unknown, unknown> | undefined
  const kept = fresh.map((item, index) => {
    if (idOf(item) === idOf(old[index])) return keepingUnchanged(old[index], item)
    byId ??= new Map(old.map((one) => [idOf(one), one]))
    return keepingUnchanged(byId.get(idOf(item)), item)
  })
  return kept.length === old.length && kept.every((item, index) => item === old[index]) ? old : kept
}

function keptObject(old: Fields, fresh: Fields): Fields {
  const keys = Object.keys(fresh)
  const kept = { ...fresh }
  for (const key of keys) if (Object.hasOwn(old, key)) kept[key] = keepingUnchanged(old[key], fresh[key])
  const isSame =
    keys.length === Object.keys(old).length && keys.every((key) => Object.hasOwn(old, key) && kept[key] === old[key])
  return isSame ? old : kept
}

/** Equal to `fresh`, but made of `old`'s own objects wherever they are equal, so that Vue redraws only what changed. */
export function keepingUnchanged<Data>(old: unknown, fresh: Data): Data {
  if (Array.isArray(fresh)) return Array.isArray(old) ? (keptList(old, fresh) as Data) : fresh
  return isObject(fresh) && isObject(old) ? (keptObject(old, fresh) as Data) : fresh
}
