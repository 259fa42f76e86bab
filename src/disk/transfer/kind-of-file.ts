import { LARGEST_TABLE_MB } from '../../import/tables/rows'
import { refuse } from '../../messages/outcome'
import { tableMessages } from '../../messages/tables'
import { decode } from '../decode'
import { CAMPAIGN_EXTENSION } from './campaign-file'
import { CHARACTER_EXTENSION } from './character-file'
import { isPacked } from './packed-lines'

/** By what is in it, since mail and messengers rename files. Its ending decides only for one that looks like nothing. */
export function kindOfFile(name: string, bytes: Uint8Array): 'campaign' | 'characters' | 'table' {
  const endsIn = (extension: string): boolean => name.toLowerCase().endsWith(`.${extension}`)
  if (isPacked(bytes)) return 'campaign'
  if (/^\s*\{\s*"/.test(decode(bytes.subarray(0, 16)).text) || endsIn(CHARACTER_EXTENSION)) return 'characters'
  return endsIn(CAMPAIGN_EXTENSION) ? 'campaign' : 'table'
}

export function tableText(bytes: Uint8Array): string {
  if (bytes.length > LARGEST_TABLE_MB * 2 ** 20) refuse(tableMessages.tooLong(LARGEST_TABLE_MB))
  const { text } = decode(bytes)
  return text.includes('\0') ? refuse(tableMessages.notText) : text
}
