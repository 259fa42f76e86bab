/** Whether this is `npm run test:long`, which runs every test that imports this file. */
export const IS_LONG = Boolean(process.env.SHIRMA_LONG)

/** The size of a seeded test: `quick` in everyday runs, and `long` in the long suite. */
export const runs = (quick: number, long: number): number => (IS_LONG ? long : quick)

/** The first few cases in everyday runs, and all of them in the long suite. */
export const firstOf = <Case>(quick: number, cases: readonly Case[]): Case[] =>
  cases.slice(0, runs(quick, cases.length))
