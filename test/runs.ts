/**
 * The size of a seeded test: `quick` in everyday runs, and `long` under `npm run test:long`, which runs every test that
 * imports this file.
 */
export const runs = (quick: number, long: number): number => (process.env.SHIRMA_LONG ? long : quick)
