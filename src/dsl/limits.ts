/** Past one of these the answer is a refusal that names the limit, and nothing changes. */
export const LIMITS = {
  fileBytes: 2 * 1024 * 1024,
  files: 200,
  nesting: 50,
  signsInLine: 500,
  dice: 1000,
  sides: 10_000,
  explosions: 20,
  number: 1_000_000_000_000,
  steps: 1_000_000,
  combatants: 500,
  /** Of one character: items, and also traits and conditions. */
  possessions: 500,
  days: 366,
  name: 200,
  note: 100_000,
} as const

/** The newest version of the rule language that this build reads. */
export const LANGUAGE_VERSION = 1
