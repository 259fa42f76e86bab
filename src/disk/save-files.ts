import { isTemporary } from './durable'
import { fileNamesIn } from './folder'
import { stampOf, type Lineage } from './sittings'

export const DOCUMENT = 'campaign.json'
export const PREVIOUS = `${DOCUMENT}.previous`

/** Each save is also written under a name of its own, which no cloud drive will put another laptop's save over. */
export const twinName = (save: Lineage): string => `campaign.${stampOf(save)}.json`
export const isTwin = (name: string): boolean => /^campaign\.[0-9a-z]+-\d+\.json$/.test(name)

/** The document, the one before, twins, and whatever a cloud drive or a file manager calls its copies of them. */
export const saveNames = (folder: string): string[] =>
  fileNamesIn(folder).filter(
    (name) => /campaign.*\.json/i.test(name) && !isTemporary(name) && !/\.damaged-\d+$/.test(name),
  )
