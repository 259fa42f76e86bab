/** Control characters, which a terminal would obey, and the marks that turn the rest of a line from right to left. */
const UNPRINTABLE = /[^\P{Cc}\n]|[\u202A-\u202E\u2066-\u2069]/gu

/** Words with nothing in them that is not seen, but for the ends of their lines. */
export const printable = (words: string): string =>
  words.replace(/\r\n?|[\u2028\u2029]/g, '\n').replace(UNPRINTABLE, ' ')

export const oneLine = (words: string): string => printable(words).replace(/\s+/g, ' ').trim()

/** What starts a mention, a link or a smiley. A time, such as `08:30`, starts none. */
const LIVE = /@|\bwww(?=\.)|8(?=-\))|(?<!\d)[:;](?=\S)|[:;](?=\S)(?!\d+(?![\w:]))/gi

/** A zero-width space keeps a site from making a mention, a link or a smiley of what somebody typed. */
export const defused = (words: string): string => words.replace(LIVE, '$&\u200B')
