/**
 * The app's arguments, when a command line asks for the console: it is empty, or only names a language.
 * @param {string[]} args
 * @returns {string[] | undefined}
 */
export function consoleArguments(args) {
  if (args.length === 0) return []
  const language = /^--lang[ =](en|ru)$/.exec(args.join(' '))?.[1]
  return language ? [`--lang=${language}`] : undefined
}

/**
 * The command's arguments, when the packaged app is asked for a command. Other flags alone are Chromium's.
 * @param {string[]} args
 * @returns {string[] | undefined}
 */
export function commandArguments(args) {
  const isCommand = args.some((arg, index) =>
    arg.startsWith('-') ? ['-h', '--help', '-V', '--version'].includes(arg) : args[index - 1] !== '--lang',
  )
  return isCommand ? args.filter((arg) => arg !== '--no-sandbox') : undefined
}
