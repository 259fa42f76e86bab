/**
 * Tells the user what the launcher is doing. Standard output is left to the program that it starts.
 * @param {string} message
 */
export function say(message) {
  console.error(`shirma: ${message}`)
}
