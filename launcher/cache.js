import { homedir } from 'node:os'
import { join } from 'node:path'

/** Where the launcher keeps what it fetches. All of a user's copies of Shirma share it. */
export function cacheFolder() {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'shirma')
}
