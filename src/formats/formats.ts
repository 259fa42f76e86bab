import type { LogDocument } from './document'
import { toMarkdown } from './markdown'
import { toText } from './text'

export const FORMATS = new Map<string, (log: LogDocument) => string>([
  ['text', toText],
  ['markdown', toMarkdown],
])
