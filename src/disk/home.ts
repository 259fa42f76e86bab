import envPaths from 'env-paths'
import { dirname, join, resolve } from 'node:path'

/** Where the user's things are kept, and where the shipped rulesets are. */
export interface Folders {
  home: string
  campaigns: string
  installedRulesets: string
  shippedRulesets: string
}

/** `root` is the folder that holds Shirma's package.json. */
export function foldersFor(root: string): Folders {
  const home = resolve(process.env['SHIRMA_HOME'] || envPaths('shirma', { suffix: '' }).data)
  return {
    home,
    campaigns: join(home, 'campaigns'),
    installedRulesets: join(home, 'rulesets'),
    // The packaged app keeps them as ordinary files, beside its archive.
    shippedRulesets: join(root.endsWith('.asar') ? dirname(root) : root, 'rulesets'),
  }
}
