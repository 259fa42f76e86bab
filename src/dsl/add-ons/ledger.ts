import { addOnMessages as messages } from '../../messages/add-ons'
import { nameMessages } from '../../messages/names'
import type { Checker } from '../check/checker'
import { reportStrayParts } from '../check/clauses'
import type { RulePart } from '../layers'
import { formatPlace, type Place, type Problem } from '../problem'
import { keywordText, type Verb } from '../syntax/keywords'
import { SHAPES } from '../syntax/shapes'
import type { WrittenDeclaration } from '../syntax/tree'
import { changed, subjectsOfChange, unmergeable, type Belongings } from './change'
import { areStrangers, reportClash } from './clashes'
import { isSingle, keyOf, nameOfPart, partText, spaceOf } from './identity'

/** What one add-on did to a part. `subjects` is null where it dealt with the whole. */
interface Touch {
  addOn: string
  at: Place
  subjects: string[] | null
}

interface Entry extends Pick<RulePart, 'addOn' | 'replaces' | 'changes'> {
  declaration: WrittenDeclaration
  group: Entry | null
  /** All that have ever been in it. */
  members: Entry[]
  removed: Place | null
  touches: Touch[]
}

/** Within one layer, so that the order of its files and lines does not matter. */
const ORDER: (Verb | null)[] = ['remove', 'replace', null, 'change']

const placeOf = (declaration: WrittenDeclaration): Place => nameOfPart(declaration)?.at ?? declaration.at

const sizeOf = (one: WrittenDeclaration): number =>
  [
    one.clauses,
    one.members,
    one.statements,
    one.rows,
    one.faces,
    one.settings,
    one.steps,
    one.translations,
    one.prose,
  ].flat().length

const saysMoreThanName = (one: WrittenDeclaration): boolean =>
  [one.parameters, one.type, one.min, one.max, one.value].some(Boolean) || sizeOf(one) > 0

/** Every part of a game, as one layer after another adds, replaces, changes and removes them. */
export class Ledger {
  private readonly entries: Entry[] = []
  private readonly byKey = new Map<string, Entry[]>()
  private addOn: string | null = null
  /** Of the layers before this one. */
  private firstTactic: Entry | undefined

  constructor(private readonly checker: Checker) {}

  apply(addOn: string | null, declarations: WrittenDeclaration[]): void {
    this.addOn = addOn
    this.firstTactic = this.entries.find(({ declaration }) => declaration.keyword === 'tactic')
    for (const verb of ORDER)
      for (const declaration of declarations.filter((one) => one.verb === verb)) {
        if (verb === null) this.add(declaration, null)
        else if (this.canTake(verb, declaration)) this[verb](declaration)
      }
  }

  /** What is left, as if it had been written in one go. */
  declarations(): WrittenDeclaration[] {
    return this.live()
      .filter(({ group }) => !group)
      .map((entry) =>
        entry.declaration.keyword === 'group'
          ? { ...entry.declaration, members: this.membersOf(entry).map(({ declaration }) => declaration) }
          : entry.declaration,
      )
  }

  parts(): RulePart[] {
    return this.live().map(({ declaration, addOn, group, replaces, changes }) => ({
      keyword: declaration.keyword,
      name: nameOfPart(declaration)?.text ?? '',
      title: declaration.label && this.checker.translations.peek(declaration.label),
      addOn,
      at: declaration.at,
      whole: declaration.whole,
      declaration,
      group: group?.declaration.name?.text ?? null,
      replaces,
      changes,
      stale: this.checker.staleExamples.has(declaration.at),
    }))
  }

  /** Where each name that is gone was removed. */
  removals(): [string, Place][] {
    return this.entries.flatMap(({ declaration, removed }): [string, Place][] =>
      removed && declaration.name && this.find(declaration).length === 0 ? [[declaration.name.text, removed]] : [],
    )
  }

  private live(entries = this.entries): Entry[] {
    this.checker.allowance.scan(entries.length)
    return entries.filter(({ removed }) => !removed)
  }

  private membersOf(group: Entry): Entry[] {
    return this.live(group.members).filter((entry) => entry.group === group)
  }

  /** Several only for examples and translations, or where a name is repeated by mistake. */
  private find(declaration: WrittenDeclaration): Entry[] {
    return this.live(this.byKey.get(keyOf(declaration)) ?? [])
  }

  private lastKnown(declaration: WrittenDeclaration): Entry | undefined {
    return this.find(declaration)[0] ?? this.byKey.get(keyOf(declaration))?.at(-1)
  }

  private canTake(verb: Verb, declaration: WrittenDeclaration): boolean {
    const { keyword, at } = declaration
    if (this.addOn === null) this.checker.report(at, messages.onlyInAddOn(keywordText(verb)))
    else if (!nameOfPart(declaration)) this.checker.report(at, messages.whichPart(keywordText(keyword)))
    else return true
    if (declaration.name) this.checker.excuse(declaration.name.text)
    return false
  }

  private isStranger(addOn: string | null): boolean {
    return areStrangers(this.checker.layers, addOn, this.addOn)
  }

  private clash(declaration: WrittenDeclaration, earlier: Place, severity?: Problem['severity']): void {
    reportClash(this.checker, declaration.keyword, nameOfPart(declaration)!, earlier, severity)
  }

  private touch(entry: Entry, by: WrittenDeclaration, subjects: string[] | null = null): void {
    this.checker.allowance.spend(entry.touches.length)
    const rival = entry.touches.findLast(
      (touch) =>
        this.isStranger(touch.addOn) &&
        (!subjects || !touch.subjects || subjects.some((subject) => touch.subjects!.includes(subject))),
    )
    if (rival) this.clash(by, rival.at)
    entry.touches.push({ addOn: this.addOn!, at: placeOf(by), subjects })
  }

  private add(declaration: WrittenDeclaration, group: Entry | null): void {
    const { keyword } = declaration
    const known =
      this.addOn !== null && keyword !== 'translation' && nameOfPart(declaration) && this.lastKnown(declaration)
    if (known && !known.removed && known.addOn !== this.addOn) {
      const at = placeOf(known.declaration)
      if (!this.isStranger(known.addOn)) {
        this.checker.report(placeOf(declaration), messages.alreadyThere(partText(declaration), formatPlace(at)))
        for (const { name } of declaration.members) if (name) this.checker.excuse(name.text)
        return
      }
      if (keyword !== 'example') return this.clash(declaration, at, 'error')
    } else if (known && known.removed) this.touch(known, declaration)
    const blank = { replaces: false, changes: [], members: [], removed: null, touches: [] }
    const entry: Entry = { declaration, addOn: this.addOn, group, ...blank }
    // The first tactic that fits is taken, so one that came after the game's own would never be.
    const next = keyword === 'tactic' ? this.entries.indexOf(this.firstTactic!) : -1
    this.entries.splice(next < 0 ? this.entries.length : next, 0, entry)
    group?.members.push(entry)
    const key = keyOf(declaration)
    if (!this.byKey.get(key)?.push(entry)) this.byKey.set(key, [entry])
    if (keyword === 'group') for (const member of declaration.members) this.add(member, entry)
  }

  /** The part that a verb is about. It may be one that is already removed. */
  private target(declaration: WrittenDeclaration, sameKeyword: boolean): Entry | null {
    const { keyword, verb } = declaration
    const name = nameOfPart(declaration)!
    const entry = this.lastKnown(declaration)
    if (entry && (!sameKeyword || entry.declaration.keyword === keyword)) return entry
    if (entry)
      return this.checker.reject(name.at, messages.otherKeyword(name.text, keywordText(entry.declaration.keyword)))
    const alike = this.live().filter((other) => spaceOf(other.declaration.keyword) === spaceOf(keyword))
    const names = isSingle(keyword) ? [] : alike.map((other) => nameOfPart(other.declaration)?.text ?? '')
    this.checker.unknown(name, messages.noSuchPart(partText(declaration), verb!), names)
    if (verb === 'replace') this.checker.excuse(name.text)
    return null
  }

  private remove(declaration: WrittenDeclaration): void {
    if (saysMoreThanName(declaration)) this.checker.report(declaration.at, messages.removeTakesName)
    const entry = this.target(declaration, true)
    if (!entry) return
    this.touch(entry, declaration)
    for (const member of this.membersOf(entry)) this.dropMember(member, declaration)
    for (const twin of this.find(declaration)) twin.removed = declaration.at
  }

  private dropMember(member: Entry, by: WrittenDeclaration): void {
    this.touch(member, { ...member.declaration, name: { text: member.declaration.name?.text ?? '', at: placeOf(by) } })
    member.removed = by.at
  }

  private replace(declaration: WrittenDeclaration): void {
    const entry = this.target(declaration, false)
    if (entry) this.put(entry, declaration)
  }

  /** The new part keeps the old one's place on the sheet and in every list. */
  private put(entry: Entry, declaration: WrittenDeclaration): void {
    if (entry.addOn === this.addOn && !entry.removed) {
      const earlier = formatPlace(entry.declaration.at)
      this.checker.report(placeOf(declaration), nameMessages.declaredTwice(partText(declaration), earlier))
      return
    }
    this.touch(entry, declaration)
    for (const twin of this.find(declaration)) twin.removed = declaration.at
    const members = declaration.keyword === 'group' ? declaration.members : []
    const kept = new Set(members.map(keyOf))
    for (const member of this.membersOf(entry))
      if (!kept.has(keyOf(member.declaration))) this.dropMember(member, declaration)
    const staysInGroup = !entry.group?.removed && SHAPES.group.members.includes(declaration.keyword)
    const group = staysInGroup ? entry.group : null
    Object.assign(entry, { declaration, addOn: this.addOn, group, replaces: true, changes: [], removed: null })
    this.putMembers(entry, members)
    const place = ({ declaration: member }: Entry): number => members.indexOf(member)
    entry.members.sort((a, b) => place(a) - place(b))
  }

  private putMembers(group: Entry, members: WrittenDeclaration[]): void {
    for (const member of members) {
      const old = this.find(member).find((entry) => entry.group === group)
      if (old) this.put(old, member)
      else this.add(member, group)
    }
  }

  private change(declaration: WrittenDeclaration): void {
    const { keyword, members, whole } = declaration
    // A game that states no card or turns still has them, as they are by default.
    const implied = keyword === 'translation' || (SHAPES[keyword].needs.length === 0 && !this.find(declaration)[0])
    if (implied) return this.add(declaration, null)
    const entry = this.target(declaration, true)
    const lines = unmergeable(declaration)
    if (lines) this.checker.report(lines.at, messages.cannotMerge(keywordText(keyword)))
    if (!entry || lines || reportStrayParts(this.checker, declaration)) return
    if (entry.removed) return this.changeRemoved(entry, declaration)
    const own = keyword === 'group' ? { ...declaration, members: [] } : declaration
    this.touch(entry, declaration, subjectsOfChange(own))
    this.checker.allowance.scan(sizeOf(entry.declaration) * sizeOf(own))
    entry.declaration = changed(entry.declaration, own, this.belongings)
    entry.changes = [...entry.changes, { addOn: this.addOn!, whole }]
    if (keyword === 'group') this.putMembers(entry, members)
  }

  private changeRemoved({ touches, removed }: Entry, declaration: WrittenDeclaration): void {
    const remover = touches.at(-1)
    if (remover && this.isStranger(remover.addOn)) this.clash(declaration, remover.at, 'error')
    else
      this.checker.report(placeOf(declaration), messages.removedButUsed(partText(declaration), formatPlace(removed!)))
  }

  private readonly belongings: Belongings = {
    isItem: (name) =>
      ['item', 'slot'].includes(this.live(this.byKey.get(`values ${name}`) ?? [])[0]?.declaration.keyword ?? ''),
    isItemValue: (name) =>
      !this.byKey.has(`values ${name}`) &&
      this.live().some(
        ({ declaration: { keyword, members } }) =>
          (keyword === 'kind' || keyword === 'thing') && members.some((one) => one.name?.text === name),
      ),
  }
}
