import type { Field, Named } from './ruleset'
import type { Setup } from './scene'
import type { WrittenPattern } from './syntax/tree'
import type { Stored } from './value'

/** What a blank in a pattern stands for. */
export type Blank =
  | { of: 'name' | 'count' }
  | { of: 'stat'; id: string }
  /** The name of any of its stats, and then that stat's number. */
  | { of: 'group'; id: string }
  | { of: 'field' | 'itemField'; field: Field }
  /** The title of another entry of the block. */
  | { of: 'item' }

export type PatternPiece =
  /** Any one of them. One that ends in a star may go on with any letters. */
  | { kind: 'word'; any: string[] }
  /** With no `blank`, any number will do and is not kept. */
  | { kind: 'value'; blank: Blank | null; signed: boolean }
  | { kind: 'optional'; ways: PatternPiece[][] }
  /** Any words; the end of a sentence or a line. */
  | { kind: 'skip' | 'stop' }

export interface BlockPattern {
  role: WrittenPattern['role']
  ways: PatternPiece[][]
  /** What it gives the character. */
  setup: Setup
  /** The kind of item that it makes, if any, and what it gives the item. */
  kind: string | null
  values: Map<string, Stored>
}

/** How a game's stat blocks read. */
export interface BlockReader extends Named {
  patterns: BlockPattern[]
  /** The stats that a block is said to lack, if it does not give them. */
  expects: string[]
}
