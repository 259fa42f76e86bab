import { declarationMessages as messages } from '../../messages/declarations'
import { nameMessages } from '../../messages/names'
import { TEXT } from '../types'
import type { Checker } from './checker'
import { formulaAbout } from './clauses'
import type { DeclarationOf } from './declaration'

/** The card's shortcuts fill in one input and leave the rest at their defaults. */
export function checkCard(checker: Checker, { clauses }: DeclarationOf<'card'>): void {
  const { card, stats, fields, actions } = checker.ruleset
  for (const clause of clauses) {
    if (clause.keyword === 'healthReads') card.health = formulaAbout(checker, 'card', clause.value, TEXT)
    if (!('names' in clause)) continue
    const { keyword, names } = clause
    if (keyword === 'bar' || keyword === 'show' || keyword === 'turnShows') {
      for (const name of names.filter((one) => fields.has(one.text) || !checker.isGone(stats, one))) {
        if (keyword === 'show' && checker.lookUp(fields, name)) {
          card.fields.push(name.text)
          continue
        }
        if (keyword === 'bar') checker.index?.offer(name, () => [...stats].filter(([, { max }]) => max))
        const stat = checker.find(stats, name, nameMessages.stat)
        if (stat && keyword === 'bar' && !stat.max) checker.report(name.at, messages.barNeedsCeiling(stat.id))
        card[keyword === 'bar' ? 'bars' : keyword === 'show' ? 'numbers' : 'turnNumbers'].push(name.text)
      }
    } else if (keyword === 'quickCheck' || keyword === 'quickDamage' || keyword === 'quickHealing') {
      const action = !checker.isGone(actions, names[0]) && checker.find(actions, names[0], nameMessages.action)
      if (!action) continue
      const [first, ...rest] = action.inputs
      const kind = first?.type.kind ?? 'void'
      const suits =
        keyword === 'quickCheck'
          ? kind === 'stat' && action.by !== 'gm' && action.on === 'nobody'
          : (kind === 'dice' || kind === 'number') && action.by === 'gm' && action.on !== 'nobody'
      if (first?.type.kind === 'unknown') continue
      if (!suits || names.length > 1 || rest.some(({ initial }) => initial === undefined))
        checker.report(names[0].at, keyword === 'quickCheck' ? messages.quickCheck : messages.quickAmount)
      card[keyword === 'quickCheck' ? 'check' : keyword === 'quickDamage' ? 'damage' : 'healing'] = action.id
    }
  }
}
