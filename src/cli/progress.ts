import type { Localised } from '../messages/text'
import type { CliContext } from './context'

interface ProgressLine {
  show: (words: Localised) => void
  clear: () => void
}

/** On a terminal, once it has taken long enough to wonder about. */
export function progressLine({ language }: CliContext): ProgressLine {
  let next = Date.now() + 1000
  const write = (words: string): unknown => process.stderr.isTTY && process.stderr.write(`\r\u001b[K${words}`)
  return {
    show: (words) => {
      if (Date.now() < next) return
      next = Date.now() + 200
      write(words[language])
    },
    clear: () => write(''),
  }
}
