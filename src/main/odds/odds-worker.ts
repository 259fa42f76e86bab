import { parentPort } from 'node:worker_threads'
import type { Ruleset } from '../../dsl/ruleset'
import { attempt } from '../../messages/outcome'
import { JOBS, type Order } from './jobs'

const rulesets: Ruleset[] = []

parentPort!.on('message', (order: Order) => {
  const { name, question, place, ruleset } = order
  if (ruleset) rulesets[place] = ruleset
  parentPort!.postMessage(attempt(() => JOBS[name](rulesets[place]!, question as never)))
})
