import { h, type VNodeChild } from 'vue'
import type { PageNode } from '../../notebook/markdown'

export type Draw = (node: PageNode) => VNodeChild

/** Markdown with nothing to press in it. Its text only ever becomes text. `draw` draws what is inside. */
export function drawPlain(node: PageNode, draw: Draw): VNodeChild {
  if (node.tag === 'code' || node.tag === 'pre' || node.tag === 'button')
    return h(node.tag === 'pre' ? 'pre' : 'code', node.text)
  if ('text' in node) return node.text
  if (node.tag === 'web') return node.children.map(draw)
  return h(elementOf(node.tag), { start: node.start, class: { secret: node.secret } }, node.children.map(draw))
}

/** The text's own title is the pane's heading, so the rest stand below it. */
const elementOf = (tag: string): string => (/^h\d$/.test(tag) ? `h${Math.min(6, Number(tag[1]) + 2)}` : tag)
