import { extname } from 'node:path'

/**
 * What is neither a flag nor the language.
 * @param {string[]} args
 */
const wordsOf = (args) => args.filter((arg, index) => !arg.startsWith('-') && args[index - 1] !== '--lang')

/**
 * No command has a dot in its name, and every file that Shirma opens does.
 * @param {string} word
 */
const isFile = (word) => extname(word) !== ''

/**
 * The app's flags and files, when a command line asks for the console: it names nothing but files and a language.
 * @param {string[]} args
 * @returns {{ flags: string[], files: string[] } | undefined}
 */
export function consoleArguments(args) {
  const files = wordsOf(args).filter(isFile)
  const rest = args.filter((arg) => !files.includes(arg))
  if (rest.length === 0) return { flags: [], files }
  const language = /^--lang[ =](en|ru)$/.exec(rest.join(' '))?.[1]
  return language ? { flags: [`--lang=${language}`], files } : undefined
}

/**
 * The command's arguments, when the packaged app is asked for a command. Other flags alone are Chromium's.
 * @param {string[]} args
 * @returns {string[] | undefined}
 */
export function commandArguments(args) {
  const isCommand =
    !wordsOf(args).every(isFile) || args.some((arg) => ['-h', '--help', '-V', '--version'].includes(arg))
  return isCommand ? args.filter((arg) => arg !== '--no-sandbox') : undefined
}
