import { text, type Localised } from '../../messages/text'

/**
 * Every keyword, as `English spellings | Russian spellings`; the first of each is the one that messages show.
 * Only the reserved ones cannot be names. A keyword added later must not be reserved: somebody's ruleset uses it as a name.
 */
export const RESERVED = {
  and: 'and | и',
  or: 'or | или',
  not: 'not | не',
  is: 'is, has | это, имеет',
  isNot: 'is not, has no | это не, не имеет',
  isNoLonger: 'is no longer, no longer has | больше не',
  of: 'of | у',
  if: 'if | если',
  then: 'then | то, тогда',
  else: 'otherwise, else | иначе',
  yes: 'yes | да',
  no: 'no | нет',
  let: 'let | пусть',
  set: 'set | задать',
  to: 'to | до, к, равным',
  from: 'from | от',
  in: 'in | в, среди',
  for: 'for | на, за, для',
  forEach: 'for each | для каждого, для каждой',
  where: 'where | где',
  when: 'when | когда',
  with: 'with | с',
  on: 'on | при, по',
  as: 'as | как',
  countedAs: 'counted as | считая как',
  rolls: 'rolls | бросает',
  passes: 'passes, pass | проходит, пройдена, проходят',
  fails: 'fails | провалена, провален',
  can: 'can | может',
  cannot: 'cannot | не может',
  becomes: 'becomes | становится',
  gains: 'gains | получает',
  loses: 'loses | теряет',
  takesUp: 'takes up | берёт',
  turnsInto: 'turns into | превращается в',
  keeping: 'keeping | сохраняя',
  noting: 'noting | с пометкой',
  until: 'until | вплоть до',
  say: 'say | сказать',
  give: 'give | вернуть',
  stop: 'stop | стоп',
  ask: 'ask | спросить',
  needs: 'needs | требует',
  repeat: 'repeat | повторить',
  does: 'does | делает',
  rolling: 'rolling | выбросив',
  answering: 'answering | отвечая',
} as const

export const DECLARATIONS = {
  ruleset: 'ruleset | игра',
  option: 'option | настройка',
  choice: 'choice | выбор',
  side: 'side | сторона',
  group: 'group | группа',
  stat: 'stat | параметр',
  pool: 'pool | запас',
  derived: 'derived | производный',
  budget: 'budget | лимит',
  field: 'field | поле',
  slot: 'slot | слот',
  trait: 'trait | черта',
  condition: 'condition | состояние',
  kind: 'kind | вид',
  item: 'item | предмет',
  thing: 'thing | объект',
  die: 'die | кость',
  deck: 'deck | колода',
  template: 'template | шаблон',
  points: 'points | очки',
  check: 'check | проверка',
  table: 'table | таблица',
  formula: 'formula | формула',
  rule: 'rule | правило',
  moment: 'moment | событие',
  action: 'action | действие',
  input: 'input | ввод',
  trigger: 'trigger | триггер',
  tactic: 'tactic | тактика',
  turns: 'turns | ходы',
  card: 'card | карточка',
  demo: 'demo | демо',
  example: 'example | пример',
  translation: 'translation | перевод',
  page: 'page | страница',
  reader: 'reader | разбор',
} as const

/** What an add-on does to a part of its game. */
export const VERBS = {
  replace: 'replace | заменить',
  change: 'change | изменить',
  remove: 'remove | убрать',
} as const

/** The words that start a line inside a declaration. */
export const CLAUSES = {
  language: 'language | язык',
  writtenIn: 'written in | написано на',
  extends: 'extends | дополняет',
  identity: 'identity | метка',
  authors: 'authors, author | авторы, автор',
  licence: 'licence, license | лицензия',
  renamed: 'renamed | переименовано',
  about: 'about | описание',
  forPlayers: 'for players | для игроков',
  callsOut: 'calls out totals | называет итоги',
  ownSkills: 'own skills start at | свои навыки начинаются с',
  hidden: 'hidden | скрыто',
  secret: 'secret | секретно, тайна',
  private: 'private | лично',
  bookkeeping: 'bookkeeping | служебное',
  lostForGood: 'lost for good | потеряно навсегда',
  towardEach: 'toward each character, towards each character | к каждому персонажу',
  steps: 'steps | ступени',
  refillsOn: 'refills on | восполняется при, восполняется в',
  perTurn: 'per turn | на каждый ход',
  perRound: 'per round | на каждый раунд',
  looksLikeClock: 'looks like a clock | выглядит как часы',
  after: 'after | после',
  shownWhen: 'shown when | видно когда',
  asksFor: 'asks for | просит указать',
  dice: 'dice | кости',
  against: 'against | против',
  margin: 'margin | ширина',
  passesWhen: 'passes when | пройдена когда',
  note: 'note | пометка',
  lasts: 'lasts | длится',
  stacks: 'stacks | складывается',
  staysUnless: 'stays unless | заменяется если',
  ends: 'ends | снимает',
  skipsTurns: 'skips turns | пропускает ходы',
  looksGood: 'looks good | выглядит хорошо',
  looksGrave: 'looks grave | выглядит тяжело',
  adds: 'adds | добавляет',
  sets: 'sets | задаёт',
  orderBy: 'order by | порядок по',
  orderEachRoundBy: 'order each round by | порядок каждый раунд по',
  alikeShare: 'one roll for alike when | один бросок на одинаковых когда',
  bySides: 'by sides | по сторонам',
  inAnyOrder: 'in any order | в любом порядке',
  actionsPerTurn: 'actions per turn | действий за ход',
  roundLasts: 'round lasts | раунд длится',
  bar: 'bar | шкала',
  show: 'show | показать',
  turnShows: 'turn shows | ход показывает',
  healthReads: 'health reads | здоровье словами',
  quickCheck: 'quick check | быстрая проверка',
  quickDamage: 'quick damage | быстрый урон',
  quickHealing: 'quick healing | быстрое лечение',
  onTarget: 'on target | по цели',
  onTargets: 'on targets | по целям',
  onAnyone: 'on anyone | по любому',
  byGm: 'by gm | от мастера',
  bySeveral: 'by several | от нескольких',
  perItem: 'per item | на каждый предмет',
  costs: 'costs | стоит',
  uses: 'uses | применяет',
  onlyWhen: 'only when | только когда',
  aimsAt: 'aims at | целится в',
  prefersLowest: 'prefers lowest | предпочитает наименьшее',
  prefersHighest: 'prefers highest | предпочитает наибольшее',
  reaches: 'reaches | задевает',
  expects: 'expects | ожидает',
  price: 'price | цена',
  alias: 'alias | синоним',
} as const

/** The moments at which a trigger can fire or a condition can end. */
export const MOMENTS = {
  turnStart: 'turn start, turn starts | начале хода, начала хода',
  turnEnd: 'turn end, turn ends | конце хода, конца хода',
  roundStart: 'round start, round starts | начале раунда, начала раунда',
  roundEnd: 'round end, round ends | конце раунда, конца раунда',
  quietRound: 'quiet round | раунде вне боя',
  encounterStart: 'encounter start, encounter starts | начале боя, начала боя, бой начинается',
  encounterEnd: 'encounter end, encounter ends | конце боя, конца боя, бой кончается',
  dayStart: 'day start, day starts | начале дня, начала дня, день начинается',
  gain: 'gain | получении',
  removal: 'removal | снятии',
  expiry: 'expiry | истечении',
} as const

const OTHERS = {
  any: 'any | любой, любая, есть',
  first: 'first | первый, первая',
  count: 'count | считать, сколько',
  each: 'each | каждый, каждая, каждую',
  times: 'times | раз, раза',
  secretly: 'secretly | тайно, втайне',
  outcome: 'outcome | итог',
  quietly: 'quietly | молча',
  optional: 'optional | необязательно',
  given: 'given | дано',
  noEncounter: 'no encounter | вне боя',
  nextTurn: 'next turn | следующий ход',
  refused: 'refused | отказано',
  rolled: 'rolled | выпало',
  offered: 'offered | предложено',
  chance: 'chance | шанс',
  that: 'that | что',
  several: 'several | несколько',
  among: 'among | из',
  more: 'more | больше',
  less: 'less | меньше',
  highest: 'highest | наибольшее, наибольшему, наибольшей',
  lowest: 'lowest | наименьшее, наименьшему, наименьшей',
  atMost: 'at most | не более',
  while: 'while | пока',
  untilNext: 'until next | до следующего, до следующей',
  toward: 'toward, towards | относительно',
  reroll: 'reroll | перебросить',
  draws: 'draws | тянет',
  into: 'into | кладя в',
  plays: 'plays | играет',
  shuffle: 'shuffle | перетасовать',
  joins: 'joins | вступает',
  leaves: 'leaves | уходит',
  goesNext: 'goes next | ходит следующим, ходит следующей',
  goesLast: 'goes last | ходит последним, ходит последней',
  endsTurn: 'ends the turn | заканчивает ход',
  opening: 'opening | зачин',
  section: 'section | раздел',
  entry: 'entry | запись',
} as const

export const KEYWORDS = { ...RESERVED, ...DECLARATIONS, ...VERBS, ...CLAUSES, ...MOMENTS, ...OTHERS }

/** The reserved words that start a clause too. */
export const RESERVED_CLAUSES = ['cannot', 'on', 'let', 'for'] as const

export type Keyword = keyof typeof KEYWORDS
export type DeclarationKeyword = keyof typeof DECLARATIONS
export type ClauseKeyword = keyof typeof CLAUSES | (typeof RESERVED_CLAUSES)[number]
export type Verb = keyof typeof VERBS
export type Moment = keyof typeof MOMENTS

export function spellingsOf(entry: string): { en: string[]; ru: string[] } {
  const [en = '', ru = ''] = entry.split(' | ')
  return { en: en.split(', '), ru: ru.split(', ') }
}

export const allSpellingsOf = (entry: string): string[] => entry.split(/, | \| /)

/** A keyword as a message shows it: in Russian with its English spelling beside it, since a file may use either. */
export function keywordText(keyword: Keyword): Localised {
  const { en, ru } = spellingsOf(KEYWORDS[keyword])
  return text(`“${en[0]}”`, `«${ru[0]}» (${en[0]})`)
}

const RESERVED_WORDS = new Set(Object.values(RESERVED).flatMap((entry) => allSpellingsOf(entry)))

export const isReserved = (word: string): boolean => RESERVED_WORDS.has(word)
