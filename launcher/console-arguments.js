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
