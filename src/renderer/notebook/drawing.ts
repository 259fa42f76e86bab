import { h, type VNodeChild } from 'vue'
import type { PageNode } from '../../notebook/markdown'
import type { PageView, LinkTarget } from '../../views/gm/page'
import { drawPlain } from '../controls/prose'
import StoredPicture from './StoredPicture.vue'

/** What can be done from a page. */
export interface PageActions {
  follow: (link: PageNode & { tag: 'link' }, place: LinkTarget | null) => unknown
  press: (line: string) => unknown
  tick: (line: number, on: boolean) => unknown
  show: (file: string, picture: PageNode & { tag: 'picture' }) => unknown
  words: (key: 'noSuchLink' | 'showPicture' | 'notLoaded') => string
}

const wordsIn = (node: PageNode): string => ('text' in node ? node.text : node.children.map(wordsIn).join(''))

/** Gives a way to draw the nodes of one page. Its text only ever becomes text. */
export function drawing(page: PageView, actions: PageActions): (node: PageNode) => VNodeChild {
  const [links, pictures, buttons] = [new Map(page.links), new Map(page.pictures), new Map(page.buttons)]
  function draw(node: PageNode): VNodeChild {
    switch (node.tag) {
      case 'comment':
        return h('span', { class: 'comment' }, node.words)
      case 'web':
        return h(
          'span',
          { class: 'web', title: `${node.address}\n${actions.words('notLoaded')}` },
          node.children.map(draw),
        )
      case 'link': {
        const place = links.get(node.name) ?? null
        const title = place ? undefined : actions.words('noSuchLink')
        return h(
          'button',
          { class: ['link', { unwritten: !place }], title, onClick: () => actions.follow(node, place) },
          node.text,
        )
      }
      case 'button': {
        const refusal = buttons.get(node.text)
        return h(
          'button',
          { class: ['command', { refused: refusal }], title: refusal, onClick: () => actions.press(node.text) },
          node.text,
        )
      }
      case 'picture': {
        const file = pictures.get(node.name)
        if (!file) return h('span', { class: 'hint' }, `[${node.name}]`)
        return h(
          'button',
          { class: 'picture', title: actions.words('showPicture'), onClick: () => actions.show(file, node) },
          [h(StoredPicture, { file, caption: node.text || node.name })],
        )
      }
      default: {
        if (!('children' in node) || !node.clue) return drawPlain(node, draw)
        const { children, clue } = node
        const box = h('input', {
          ...{ type: 'checkbox', checked: clue.ticked, 'aria-label': wordsIn(children[0]!) },
          onChange: () => actions.tick(clue.line, !clue.ticked),
        })
        return h('li', { class: { clue, ticked: clue.ticked } }, [box, ...children.map(draw)])
      }
    }
  }
  return draw
}
