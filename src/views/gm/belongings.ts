import { OWN_KINDS } from '../../dsl/own-kinds'
import type { ItemHandle } from '../../dsl/value'
import { amountOf } from '../../engine/belongings'
import { itemTitle } from '../../knowledge/card'
import type { Viewer } from '../../knowledge/viewer'

/** Money and plain things, and in the stash the game's own items too. */
export interface BelongingsView {
  /** A character, or the scene. */
  owner: string
  money: number
  goods: { name: string; count: number }[]
  items: { key: string; title: string }[]
}

export function belongingsView(viewer: Viewer, owner: string, handles: ItemHandle[]): BelongingsView {
  const ofKind = (kind: string): ItemHandle[] => handles.filter(({ item }) => item.kind === kind)
  const [money, goods] = [ofKind(OWN_KINDS.money), ofKind(OWN_KINDS.goods)]
  return {
    owner,
    money: money[0] ? amountOf(money[0].item) : 0,
    goods: goods
      .map(({ item }) => ({ name: item.name!, count: amountOf(item) }))
      .sort((a, b) => a.name.localeCompare(b.name)),
    items: handles
      .filter((one) => !money.includes(one) && !goods.includes(one))
      .map((handle) => ({ key: handle.key, title: itemTitle(viewer, handle) })),
  }
}
