/** Past one of these the answer is a refusal that names the limit, and nothing changes. */
export const LIMITS = {
  fileBytes: 2 * 1024 * 1024,
  files: 200,
  nesting: 50,
  signsInLine: 500,
  dice: 1000,
  sides: 10_000,
  explosions: 20,
  /** Of a die that explodes in any way but the plain one. */
  explodingSides: 100,
  /** Members of a list, cards of a deck, things on the scene, and rounds of a `repeat` that has a test. */
  list: 1000,
  number: 1_000_000_000_000,
  steps: 1_000_000,
  /** Of one entry of the log: its lines, the values that it sets, and its size as `sizeOf` counts it. */
  events: 20_000,
  changes: 50_000,
  entrySize: 10_000_000,
  /** Of all sheets and secrets together. */
  castSize: 50_000_000,
  /** Each value in a view has `valueSteps`, and those that need more share `viewSteps`. */
  valueSteps: 500,
  viewSteps: 2_000_000,
  combatants: 500,
  /** Of one character: items, and also traits and conditions. */
  possessions: 500,
  days: 366,
  /** Of the rounds and dawns that one move of the clock cannot skip. */
  clockEffort: 800_000,
  name: 200,
  note: 100_000,
  /** Characters of a player's posts that are kept for the round. */
  keptPost: 20_000,
} as const

/** The newest version of the rule language that this build reads. */
export const LANGUAGE_VERSION = 1
