import { CAMPAIGN_EXTENSION } from './campaign-file'
import { CHARACTER_EXTENSION } from './character-file'
import { isPacked } from './packed-lines'

/** By what is in it, since mail and messengers rename files. Its ending decides only for one that looks like nothing. */
export function kindOfFile(name: string, bytes: Uint8Array): 'campaign' | 'characters' | 'table' {
  const endsIn = (extension: string): boolean => name.toLowerCase().endsWith(`.${extension}`)
  if (isPacked(bytes)) return 'campaign'
  if (/^\s*\{\s*"/.test(new TextDecoder().decode(bytes.subarray(0, 16))) || endsIn(CHARACTER_EXTENSION))
    return 'characters'
  return endsIn(CAMPAIGN_EXTENSION) ? 'campaign' : 'table'
}
