import { createGunzip, gzipSync } from 'node:zlib'
import { transferMessages as messages } from '../../messages/transfer'
import { Refusal, refuse } from '../../messages/outcome'

const BATCH = 2 ** 20
const NEWLINE = 0x0a

/** A small file can unpack to any size. These are far beyond a campaign of a million entries. */
const MOST_UNPACKED = { line: 100 * 2 ** 20, all: 4 * 2 ** 30 }

export const isPacked = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b

/** Lines as gzip, a batch at a time. Gzip files that follow one another are one gzip file. */
export function* packLines(lines: Iterable<string>): Generator<Uint8Array> {
  let batch = ''
  for (const line of lines) {
    batch += `${line}\n`
    if (batch.length < BATCH) continue
    yield gzipSync(batch)
    batch = ''
  }
  if (batch !== '') yield gzipSync(batch)
}

/** Never holds more than one line. Gzip's own checksums refuse a file in which a byte has changed. */
export async function* unpackLines(
  file: string,
  bytes: Uint8Array,
  most = MOST_UNPACKED,
): AsyncGenerator<string, void> {
  const decoder = new TextDecoder('utf-8', { fatal: true })
  let pieces: Buffer[] = []
  const sizes = { line: 0, all: 0 }
  const take = (piece: Buffer): void => {
    pieces.push(piece)
    sizes.line += piece.length
    sizes.all += piece.length
    if (sizes.line > most.line || sizes.all > most.all) refuse(messages.unpacksTooLarge(file))
  }
  try {
    for await (const chunk of createGunzip({ chunkSize: 2 ** 16 }).end(bytes) as AsyncIterable<Buffer>) {
      let start = 0
      for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
        take(chunk.subarray(start, end))
        yield decoder.decode(Buffer.concat(pieces))
        pieces = []
        sizes.line = 0
        start = end + 1
      }
      take(chunk.subarray(start))
    }
    if (sizes.line > 0) yield decoder.decode(Buffer.concat(pieces))
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(messages.damaged(file))
  }
}
