import { expect } from 'vitest'
import { main } from '../../src/cli/index'
import { ROOT } from '../dsl/game'

/** The command, run in this process. It speaks English unless told otherwise, whatever the system's language. */
export async function shirma(...args: string[]): Promise<{ status: number; out: string; err: string }> {
  const [out, err]: [string[], string[]] = [[], []]
  const status = await main(['--lang=en', ...args], {
    root: ROOT,
    out: (line) => out.push(line),
    err: (line) => err.push(line),
  })
  return { status, out: out.join('\n'), err: err.join('\n') }
}

export async function json(...args: string[]) {
  const { status, out, err } = await shirma(...args, '--json')
  expect({ status, err }).toEqual({ status: 0, err: '' })
  return JSON.parse(out)
}

/** Refused input: status 1, nothing on standard output, and the cause on standard error in either language. */
export async function expectRefusal(args: string[], cause: string): Promise<void> {
  expect(await shirma(...args)).toEqual({ status: 1, out: '', err: expect.stringContaining(cause) })
  expect(await shirma('--lang', 'ru', ...args)).toEqual({ status: 1, out: '', err: expect.stringMatching(/[а-я]{3}/) })
}
