const BBCODE =
  /\[\/?(?:[bius]|color|size|font|quote|i?spoiler|i?code|noparse|plain|private|url|list|center|left|right|indent|table|t[rdh]|\*)(?:=[^\]]{0,200})?\]/gi
const HTML = /<\/?(?:[bipsu]|em|strong|span|div|li|code|del|br)(?: [^<>]{0,200})?>/gi
const ENTITIES: Record<string, string> = { lt: '<', gt: '>', quot: '"', nbsp: ' ', amp: '&' }
/** A backslash before a sign and a number is dm.am's “for each die”, and no escape. */
const ESCAPE = /\\([*_~|[\]()#.!`<{}]|[-+](?!\d))/g
const MARKDOWN = /\*\*|__|~~|\|\||`/g
const EMPHASIS = /(?<![\p{L}\d*_)\]])([*_])(?=\S)([^*_]{1,300})(?<=\S)\1(?![\p{L}\d(])/gu

const withoutMarkup = (typed: string): string =>
  typed
    .replace(/[\uFF01-\uFF5E]/g, (wide) => wide.normalize('NFKC'))
    .replace(/\p{Cf}/gu, (sign) => (sign === '\u200D' ? sign : ''))
    .replace(BBCODE, '')
    .replace(HTML, '')
    .replace(/&(lt|gt|quot|nbsp|amp);/g, (_, name: string) => ENTITIES[name]!)
    .replace(ESCAPE, '$1')
    .replace(MARKDOWN, '')
    .replace(EMPHASIS, '$2')

/** A line as its reader sees it: without BBCode, Markdown or HTML, also where one is inside another. */
export const plainLine = (typed: string): string =>
  withoutMarkup(withoutMarkup(typed.normalize('NFC')))
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .replace(/−|–(?= ?\d)/g, '-')
    .trim()
