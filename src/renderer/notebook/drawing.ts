import { h, type VNodeChild } from 'vue'
import type { PageNode } from '../../notebook/markdown'
import type { PageView, Destination } from '../../views/gm/page'
import StoredPicture from './StoredPicture.vue'

/** What can be done from a page. */
export interface PageActions {
  follow: (link: PageNode & { tag: 'link' }, place: Destination | null) => unknown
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
      case 'text':
        return node.text
      case 'comment':
        return h('span', { class: 'comment' }, node.words)
      case 'code':
      case 'pre':
        return h(node.tag, node.text)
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
        const { tag, children, clue, start, secret } = node
        const box =
          clue &&
          h('input', {
            ...{ type: 'checkbox', checked: clue.ticked, 'aria-label': wordsIn(children[0]!) },
            onChange: () => actions.tick(clue.line, !clue.ticked),
          })
        // The page's own title is the pane's heading, so the rest stand below it.
        const element = /^h\d$/.test(tag) ? `h${Math.min(6, Number(tag[1]) + 2)}` : tag
        return h(element, { start, class: { clue, ticked: clue?.ticked, secret } }, [box, ...children.map(draw)])
      }
    }
  }
  return draw
}
