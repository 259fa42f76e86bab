import { Lexer } from 'chevrotain'
import { expect, it } from 'vitest'
import { ALL_TOKENS } from '../../src/dsl/syntax/tokens'

it('passes the validations that the app’s lexer skips', () => {
  const options = {
    positionTracking: 'onlyStart',
    ensureOptimizations: true,
    deferDefinitionErrorsHandling: true,
  } as const
  expect(new Lexer(ALL_TOKENS, options).lexerDefinitionErrors).toEqual([])
})
