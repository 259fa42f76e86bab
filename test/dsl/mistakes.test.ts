import { describe, expect, it } from 'vitest'
import { loadRuleset } from '../../src/dsl/load'
import { KEYWORDS, spellingsOf } from '../../src/dsl/syntax/keywords'
import { load, problemsIn } from './game'

const ENGLISH = new Set(Object.values(KEYWORDS).flatMap((entry) => spellingsOf(entry).en))

/** `▸` marks each place where a problem must be reported, and `advice` is what each must say. Nothing else may be. */
function expectProblems(marked: string, ...advice: string[]): void {
  const places = marked
    .split('\n')
    .flatMap((line, row) =>
      [...line.matchAll(/▸/g)].map(({ index }, earlier) => `my.rules:${row + 1}:${index - earlier + 1}`),
    )
  const text = marked.replaceAll('▸', '')
  const [english, russian] = [problemsIn(text), problemsIn(text, 'ru')]
  expect(english).toEqual(advice.map((words) => expect.stringContaining(words)))
  expect(english.map((line) => line.split(': ')[0])).toEqual(places)
  for (const line of russian) expect(line).toMatch(/[а-я]{4}/)
  // A Russian message gives an English keyword only in brackets, unless it is quoting or respelling the file.
  for (const line of russian) {
    const own = line.replace(/^\S+|\([^)]*\)|(Может быть|Есть).*/g, '').match(/[a-z]{2,}/g) ?? []
    expect(own.filter((word) => ENGLISH.has(word) && !text.includes(word))).toEqual([])
  }
  for (const line of [...english, ...russian])
    expect(line).not.toMatch(/undefined|\[object|Newline|Curly|Quoted|EOF|token/)
}

const inAction = (line: string): string => `action a "A" on target {\n  ${line}\n}`
const inCondition = (line: string): string => `condition c "C" {\n  ${line}\n}`
const inExample = (line: string): string =>
  `action a "A" { say "a" }\naction b "B" by gm { say "b" }\nexample "E" {\n  given x\n  ${line}\n  then x.might is 10\n}`
const GEAR = 'kind gear "Gear" { field sharp "Sharp" = no }\nitem axe "Axe": gear\n'
const CHECK =
  'check t(x) "T": grade {\n dice 1d20\n roll >= x -> hit\n otherwise -> miss\n passes when degree is hit\n}\n'

describe('a slip of the pen', () => {
  it.each([
    ['▸stta luck "Luck" = 3\naction a "A" { actor loses 1 luck }', 'Did you mean “stat”?'],
    ['▸Stat luck "Luck"', 'Did you mean “stat”?'],
    ['▸парамтер удача "Удача"', 'Did you mean “параметр”?'],
    ['stat luck ▸"Luck = 3\naction a "A" { actor loses 1 luck }', 'quote is never closed'],
    ['stat luck ▸"Luck” = 3', 'opens with " and closes with ”'],
    ['stat luck ▸«Luck" = 3', 'opens with « and closes with "'],
    ['stat lu▸\u00ADck "Luck"', 'invisible'],
    ['stat luck ▸Luck = 3', '"Luck"'],
    ["stat luck ▸'Luck' = 3", 'double quotes'],
    ['▸stat luck = 3', 'needs a title'],
    ['stat luck "Luck" ▸3', 'Add “=”'],
    ['stat luck "Luck"▸: 3', 'after “=”'],
    ['stat luck "Luck" ▸=\nstat wits "Wits"', 'the end of the line'],
    ['stat hit ▸points "HP"', 'one word'],
    ['stat ▸2hand "HP"', 'one word'],
    ['stat ▸d6 "Die"', 'reads as dice'],
    ['stat ▸to "To"', 'word of the language'],
    ['stat luck "Luck" = 1▸,5', 'Numbers are whole'],
    ['▸// a comment', 'starts with #'],
    ['action a "A" ▸on taget { stop }', '“on target”'],
    ['template g "G" { might 12 ▸vigour 3 }', 'Add a comma'],
    ['choice size { small "S" ▸big "B" }', 'Add a comma'],
    ['table t(x) {\n  x > 1 ▸=> 1\n  otherwise -> 2\n}', '“->”'],
    ['group g "G" {\n  ▸stta b "B"\n}\nderived z "Z" = b', 'Did you mean “stat”?'],
    [inAction('target ▸looses 1 vigour'), 'Did you mean “loses”?'],
    [inAction('target ▸takes 3 damage'), '“target loses 2 vigour”'],
    [inAction('target loses vigour ▸2'), '“loses 2 vigour”'],
    [inAction('▸target.vigour loses 2'), 'written as target loses 2 vigour'],
    [inAction('let x = roll ▸1d6'), '“actor rolls 1d6”'],
    [inAction('while ▸yes { stop }'), '“repeat while'],
    [inAction('if target ▸dazed { stop }'), 'Add “is”'],
    [inAction('say "{actor.▸name}"'), 'Write just {actor}'],
    [inExample('when x ▸attacks x'), 'when ann does strike'],
    ['stat luck "Luck" from ▸1–5', 'read as a minus'],
    ['stat luck "Luck" = 50▸%', 'no “%”'],
    ['table t {\n  dice 1d6\n  1▸,2 -> 1\n  otherwise -> 2\n}', '“1 to 3”'],
    ['table t {\n  dice 1d6\n  5+ ▸-> 1\n  otherwise -> 2\n}', '“roll >= 5”'],
    [inAction('▸sya "hi"'), 'Did you mean “say”?'],
    [inAction('▸cost 1 action'), 'Did you mean “costs”?'],
    [inAction('▸return 3'), 'Did you mean “give”?'],
    [inAction('target.vigour ▸= 3'), 'set … to …'],
    [inAction('target.vigour -▸= 3'), 'set … to …'],
    [inAction('target ▸is dazed'), '“becomes”'],
    [inAction('needs target is dazed ▸"Must be"'), 'needs … else'],
    [inAction('let x = if target is dazed then 1▸'), 'if … then … else'],
    [inAction('if target is dazed ▸then stop'), 'between braces'],
    [inAction('if 1 < actor.might ▸< 3 { stop }'), 'two things at a time'],
    [inAction('if actor.might =▸> 1 { stop }'), '>='],
    [inAction('if yes ▸&& no { stop }'), '“and” or “or”'],
    [inAction('if yes { stop } ▸elif no { stop }'), 'else if'],
    [inAction('let x = (1 + ▸2\n  say "{x}"'), 'closing “)”'],
    [inAction('let x = 1 ▸+\n  say "{x}"'), 'the end of the line'],
    [inAction('say "{actor ▸might}"'), 'one value'],
    [inCondition('lasts 2▸'), '“2 rounds”'],
    [inCondition('on turn ▸begin { stop }'), '“turn start”'],
    [inCondition('▸self loses 1 vigour'), 'It can start with'],
    [inExample('when x ▸a'), 'Add “does”'],
    [inExample('when x does a▸, rolling 3'), 'Remove it'],
  ])('%j', expectProblems)
})

describe('a brace', () => {
  it.each([
    [inAction('if target is dazed ▸{\n    stop'), 'never closed'],
    ['action a "A" ▸{\n  stop\nstat luck "Luck"\nderived z "Z" = luck', 'never closed'],
    [inAction('if target is dazed▸\n    stop\n  }'), 'opening “{”'],
    ['action a "A"▸\n  say "x"\n  say "y"\n}', 'opening “{”'],
    ['action a "A" {\n  stop\n}▸}', 'closes nothing'],
    ['action a "A" {\n  stop ▸}\n  say "x"\n}', 'more of it follows'],
  ])('%j', expectProblems)
})

describe('a name or a type', () => {
  it.each([
    [inAction('target loses 1 ▸vigor'), 'Did you mean “vigour”?'],
    [inAction('target becomes ▸dazd'), 'Did you mean “dazed”?'],
    [inAction('say "{▸targt}"'), 'Did you mean “target”?'],
    [inAction('target loses ▸1d6 vigour'), 'Roll them first'],
    [inAction('if ▸target.might { stop }'), 'Compare it'],
    [inAction('if ▸might > 3 { stop }'), 'actor.might'],
    [inAction('set target.might to ▸yes'), 'a number is needed'],
    [inAction('let x = ▸nowhere\n  if x is dazed { x loses x vigour }'), 'nowhere'],
    [inAction('say "{▸actor rolls 1d6}"'), 'nothing can be rolled'],
    ['action a "A" { ▸target loses 1 vigour }', '“on target”'],
    ['rule r(who) { ▸who loses 1 vigour }', 'who: character'],
    ['derived x "X" = ▸mіght', 'The letter “і” in “mіght” is Cyrillic'],
    ['stat ▸luсk "L"\nderived x "X" = ▸luck', 'Retype it in one alphabet', 'The letter “с” in “luсk” is Cyrillic'],
    ['stat cop "C"\nderived x "X" = ▸сор', 'The letter “с” in “сор” is Cyrillic. Did you mean “cop”?'],
    ['▸stаt luck "L"', 'The letter “а” in “stаt” is Cyrillic. Did you mean “stat”?'],
    [inAction('target ▸lоses 1 vigour'), 'The letter “о” in “lоses” is Cyrillic'],
    ['параметр сила "С"\nпроизводный бонус_hp "Б" = ▸cила', 'The letter “c” in “cила” is Latin'],
    ['stat ▸might "Again"', 'basics.rules:2'],
    ['▸group g { stat a "A" }\nderived z "Z" = a', 'needs a title'],
    [`${CHECK}${inAction('if ▸actor rolls t(3) { stop }')}`, '“passes”'],
    [`${CHECK}${inAction('▸t(3)')}`, 'actor rolls t'],
    [`${CHECK}${inAction('if actor rolls ▸tt(3) passes { stop }')}`, 'no rule, formula or table'],
    [CHECK.replace('-> hit', '-> ▸hti'), 'Did you mean “hit”?'],
    ['rule ▸r(x) { if x > 1 { give 1 } }', 'without a “give”'],
  ])('%j', expectProblems)
})

describe('a circle or a gap', () => {
  it.each([
    ['derived a "A" = b + 1\nderived b "B" = ▸a + 1', 'a → b → a'],
    ['formula f(x) = g(x)\nformula g(x) = ▸f(x)', 'f → g → f'],
    [inCondition('adds ▸might / 2 to might'), 'might → c → might'],
    ['table ▸t(x) { x > 1 -> 1 }', 'otherwise'],
    ['table ▸t(g: grade) { miss -> 1 }', 'No row fits hit'],
    ['table ▸t(sure: yes/no) { yes -> 1 }', 'otherwise'],
    ['table ▸t {\n  dice 1d6\n  1 to 3 -> 1\n  5 to 6 -> 2\n}', 'No row fits 4'],
    ['table t {\n  dice 1d6\n  ▸1-3 -> 1\n  4 to 6 -> 2\n}', '“1 to 3”'],
    ['table t(x) {\n  otherwise -> 1\n  ▸2 -> 2\n}', 'never be reached'],
    ['table t(x) {\n  x > 1 -> 1\n  ▸x >= 5 -> 2\n  otherwise -> 3\n}', 'never be reached'],
    [
      'table t(x) {\n  x < 3 -> 1\n  3 to 5 -> 2\n  ▸5 >= x -> 3\n  ▸2 -> 4\n  otherwise -> 5\n}',
      'never be',
      'never be',
    ],
    ['table t(a: character) {\n  a is dazed -> 1\n  ▸a  is dazed -> 2\n  otherwise -> 3\n}', 'never be reached'],
    [CHECK.replace('otherwise', '▸roll >= x + 4 -> hit\n roll >= x - 1 -> hit\n otherwise'), 'never be reached'],
    [CHECK.replace('otherwise', '▸roll > 20 -> hit\n otherwise'), '1d20 gives 1 to 20'],
  ])('%j', expectProblems)
})

describe('a line that would do nothing', () => {
  it.each([
    ['stat s "S" from 1 to 5 = ▸9', 'outside'],
    ['stat s "S" from ▸5 to 1', 'Swap'],
    ['stat s "S" { ▸lasts 1 hour }', 'has no place'],
    ['stat s "S" {\n  hidden\n  ▸shown when yes\n}', 'exclude each other'],
    ['▸derived s "S" from 0 = 1', 'does not take a range'],
    ['table t(x) ▸"T" { otherwise -> 1 }', 'rolled'],
    ['table t {\n  ▸yes to 3 -> 1\n  otherwise -> 2\n}', 'something to measure'],
    ['action a "A" ▸per item { say "" }', 'inside a kind'],
    ['▸reader r "R" { "Might {might}" }', 'how a block starts'],
    ['reader r "R" { opening ▸"[a [b]]" }', 'do not nest'],
    ['reader r "R" { opening "Might {▸mihgt}" }', 'might'],
    [`${GEAR}slot hand "Hand"▸: optional gear`, 'one kind'],
    [`${GEAR}item saw "Saw": gear { sharp from ▸axe }`, 'Only a condition'],
    [`${GEAR}item saw "Saw": gear { not sharp ▸yes }`, 'no value'],
    [`${GEAR}slot hand "Hand": gear\ntemplate t "T" { hand axe, ▸hand axe }`, 'twice'],
    [`${GEAR}${inAction('actor gains axe with sharp, ▸sharp')}`, 'twice'],
    [`${GEAR}points "P" = 9 { price 1 for ▸axe from 0 to 2 }`, 'Only a number'],
    ['derived s "S" = 1\npoints "P" = 9 { price 1 for ▸s }', 'formula'],
    ['template t "T" { not ▸dazed }', 'leave “dazed” out'],
    ['template t "T" { side foes, ▸side party }', 'twice'],
    ['condition c "C" ▸on turn start', 'Nothing happens'],
    ['trait t "T" { on ▸expiry { stop } }', 'no duration'],
    ['turns { round lasts ▸400 days }', 'a year'],
    [inCondition('ends ▸c'), 'ends itself'],
    [inCondition('cannot ▸atc'), 'Did you mean “act”?'],
    [inCondition('adds 1 to ▸vigour'), 'is a pool'],
    [inCondition('lasts ▸0 rounds'), '1 or more'],
    [inCondition('on turn start, ▸turn start { stop }'), 'twice'],
    [inAction('input sure "Sure" from ▸0 = no'), 'Only a number'],
    [inAction('input n "N" from 1 to 3 = ▸0'), 'outside'],
    [inAction('target becomes dazed until round end of ▸actor'), 'Only a turn'],
    [inAction('target takes up ▸dazed'), 'not an item'],
    [inAction('say "{min(▸a: 1, b: 2)}"'), 'takes nothing called'],
    [inAction('stop\n  ▸say "x"'), 'never reached'],
    [`formula half(x) = x / 2\n${inAction('▸half(3)')}`, 'does nothing'],
    [inExample('when ▸x does b'), 'the GM’s action'],
    [inExample('when ▸a'), 'who does it'],
  ])('%j', expectProblems)
})

describe('a whole ruleset', () => {
  it('has all its mistakes reported at once, each once', () => {
    const text = [
      'stat luck "Luck" ▸3',
      inAction('target ▸looses 1 luck\n  say "x"\n  say ▸hello'),
      'action b "B" {\n  actor loses 1 luck\n  actor loses 1 ▸vigor\n  actor becomes ▸dazd\n}',
    ]
    expectProblems(text.join('\n'), '“=”', '“loses”', '"hello"', '“vigour”', '“dazed”')
  })

  it('runs with a warning, and never with an error', () => {
    expect(load(inCondition('cannot fly')).ruleset).not.toBeNull()
    expect(load(inCondition('ends fly')).ruleset).toBeNull()
  })

  it.each([
    ['', 'No file names the game'],
    ['ruleset "G"', 'language 1'],
    ['ruleset "G" { language 2 }', 'Update Shirma'],
    ['ruleset "G" {\n language 1\n written in en, ru\n}', 'one language'],
  ])('needs a sound heading: %j', (text, advice) => {
    const { problems } = loadRuleset([{ name: 'a.rules', text }])
    expect(problems.map(({ message }) => message.en)).toEqual([expect.stringContaining(advice)])
  })

  it('stops listing mistakes in a file that is not rules at all', () => {
    expect(problemsIn('Dear diary, today we played.\n'.repeat(5000))).toHaveLength(100)
  })

  const blocks = (depth: number): string => `rule r {${' if yes {'.repeat(depth - 1)} stop ${'}'.repeat(depth)}`
  const calls = (depth: number): string =>
    Array.from({ length: depth }, (_, at) => `formula f${at} = ${at + 1 < depth ? `f${at + 1}` : 1}`).join('\n')
  it.each([
    ['blocks', blocks(50), blocks(51), '50 levels'],
    ['calls', calls(50), calls(51), '50 levels'],
    ['names', `stat ${'n'.repeat(200)} "N"`, `stat ${'n'.repeat(201)} "N"`, '200 characters'],
  ])('holds the limit on %s', (_, within, past, limit) => {
    expect(problemsIn(within)).toEqual([])
    expect(problemsIn(past)).toEqual([expect.stringContaining(limit)])
  })
})

describe('plain speech, and other tools’ ways', () => {
  const inCheck = (row: string): string =>
    `check c "C": grade {\n dice 2d6\n ${row} -> hit\n otherwise -> miss\n passes when degree is hit\n}`
  const WOLF = 'template wolf "Wolf"\n'

  it.each([
    [WOLF + inAction('new ▸wolf'), '“wolf joins actor.side”'],
    [WOLF + inAction('let pet = new ▸wolf'), '“wolf joins actor.side”'],
    ['choice x { none, one }\nchoice y { none, two }\n' + inAction('let a = ▸none'), '“let x: x = none”'],
    ['action a "A" { costs 1 ▸reaction }', 'no budget or pool called “reaction”'],
    [inAction("if actor▸'s might > 3 { stop }"), '“actor.might”'],
    [inAction('let x = actor▸’s might'), '“actor.might”'],
    [inAction('target becomes ▸"Dazed"'), 'with no quotes'],
    [inAction('let amount = 1\n  target loses ▸vigour amount'), '“amount vigour”'],
    [inCheck('больше ▸7'), '“8 or more”'],
    [inCheck('at ▸least 7'), '“8 or more”'],
    [inAction('if actor.might is more ▸than 7 { stop }'), '“roll > 7”'],
    [inAction('если исполнитель.might ▸от 8 до 12 { стоп }'), '“roll is 8 to 12”'],
    [inAction('если ▸игрок.might > 1 { стоп }'), 'исполнитель, цель'],
    ['▸№ заметка', 'starts with “#”'],
    [inAction('let x = actor rolls 1d20▸,1d20'), '“max(1d20, 1d20)”'],
    [inAction('let x = actor rolls ▸２Ｄ６'), 'wide form'],
    [inAction('let x = actor.might ▸% 2'), '“remainder(7, 2)”'],
    [inAction('let r = actor rolls 3d6\n  let x = highest ▸r'), '“highest of swing”'],
    ['deck d "D" { 1 to 5 }\n' + inAction('actor draws a ▸card from d'), '“actor draws from pack”'],
    ['thing k "K" { stat f "F" }\n' + inAction('▸k gains 1 f'), '“for scene”'],
    ['rule hurt(x) { stop }\ntrait t "T" { on ▸hurt { stop } }', '“moment” instead of “rule”'],
    ['deck d "D" { 1 to 5 }\n' + inAction('actor draws 3 ▸- actor.might from d'), 'round brackets'],
    [inAction('put ▸it back into pack'), '“pack gains card”'],
    [WOLF + inAction('3 ▸wolf joins foes'), '“repeat 3 times'],
    [inCondition('adds 2 to might ▸of allies'), 'For an aura'],
    [inAction('actor rolls actor.might ▸d10'), '“(actor.might)d10”'],
    [inAction('actor rolls ▸{1d8, 1d6}'), '“{1d8, 1d6}kh1”'],
    [inAction('если цель.might ▸равен 9 { стоп }'), '“=”'],
    [inAction('если might ▸цели > 3 { стоп }'), '“actor.might”'],
    ['field l "L": list ▸of grade', '“several spell”'],
    [inAction('actor ▸goes first'), '“target goes next”'],
    [inAction('ask actor q "Q" choose ▸2 {\n a "A"\n b "B"\n }'), '“2 of”'],
  ])('%j', (marked, advice) => expectProblems(marked, advice))

  it.each([
    'turns { order by lowest 1d10 }',
    'table t {\n dice 1d6 * 10 + 1d6\n 11 to 16 -> 1\n 21 to 26 -> 2\n 31 to 66 -> 3\n}',
    'condition c "C" { looks grave, cannot act }',
    'field zone "Zone" = ""\ncard { show zone }',
    inAction('if actor.might is 11 or 12 { stop }'),
    inAction('let grade: grade = hit\n  if grade is hit or miss { stop }'),
    inAction('let x = actor rolls max(1d20, 1d20)'),
    inCheck('от 8 до 12'),
  ])('%j is right as it is', (text) => expect(problemsIn(text)).toEqual([]))
})

it.each([
  [inAction('say "{actor} has {might}"'), '{actor.might}'],
  [inAction('let n = 2\n  actor rolls nd6'), '(n)d6'],
  [inAction('let sure = false'), '“yes” or “no”'],
  [inAction('let r = 1\n  if r succeeds { stop }'), '“passes”'],
  [inAction('costs 1 action and 1 might'), 'with commas'],
  [inAction('ask actor n "N?": number from 1 to 5 = 3'), 'input'],
  [inAction('needs actor is dazed'), 'Expected “else”'],
  [inAction('target перестаёт быть dazed'), 'is no longer'],
  [inAction('lasts 2 rounds'), 'lasts 8 hours'],
  [inCondition('on start of turn { say "!" }'), 'turn start'],
  [inCondition('lasts until end of next turn'), 'turn end'],
  [inCondition('adds 50% to might'), 'no “%”'],
  ['secret page truth "Truth" {\n  | Words\n}', 'inside the braces'],
])('%j is told the way to write it', (text, advice) => expect(problemsIn(text)[0]).toContain(advice))
