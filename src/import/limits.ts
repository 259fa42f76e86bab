/** What one import may hold. `LIMITS.combatants` holds for those that do not become templates. */
export const IMPORT_LIMITS = {
  templates: 3000,
  /** Of a table, or of stat blocks. */
  textMb: 10,
  columns: 300,
  /** Of a workbook: all that it unpacks to, and its sheets' rows times their columns. */
  unpackedMb: 50,
  cells: 2_000_000,
} as const
