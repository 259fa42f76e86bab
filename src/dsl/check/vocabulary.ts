import { fold } from '../../messages/suggestion'

/** Built-in names in both languages. A ruleset's own name always wins over one of these. */
export class BuiltInNames<Id extends string> {
  private readonly ids = new Map<string, Id>()

  constructor(readonly entries: Record<Id, string>) {
    for (const [id, spellings] of Object.entries<string>(entries))
      for (const spelling of spellings.split(' ')) this.ids.set(fold(spelling), id as Id)
  }

  find(word: string): Id | undefined {
    return this.ids.get(word.includes('ё') ? word.replaceAll('ё', 'е') : word)
  }

  /** The spellings in the same alphabet as `word`, to suggest. */
  like(word: string): string[] {
    const cyrillic = (spelling: string): boolean => /^[а-яё]/i.test(spelling)
    return [...this.ids.keys()].filter((spelling) => cyrillic(spelling) === cyrillic(word))
  }
}

/** Names that stand for somebody or something inside particular declarations. */
export const ROLES = new BuiltInNames({
  actor: 'actor исполнитель исполнителя',
  target: 'target цель цели',
  targets: 'targets целей',
  self: 'self сам себя',
  source: 'source источник источника',
  newcomer: 'newcomer новый_источник',
  roller: 'roller бросающий бросающего',
  roll: 'roll бросок броска',
  natural: 'natural на_костях',
  dice: 'dice кости костей костях',
  die: 'die кость',
  this: 'this этот эта эти',
  result: 'result итог',
  degree: 'degree степень',
  margin: 'margin ширина',
})

export const GLOBALS = new BuiltInNames({
  nothing: 'nothing nobody ничто никто',
  gm: 'gm мастер мастера',
  everyone: 'everyone все всех',
  characters: 'characters персонажи персонажей',
  scene: 'scene сцена сцене сцены',
  fighting: 'fighting идёт_бой',
  round: 'round раунд',
})

export const FUNCTIONS = new BuiltInNames({
  min: 'min мин',
  max: 'max макс',
  abs: 'abs модуль',
  remainder: 'remainder остаток',
  best: 'best лучшие',
  worst: 'worst худшие',
  unmodified: 'unmodified без_поправок',
  most: 'most наибольшее',
  least: 'least наименьшее',
  multiplied: 'multiplied умножить_кости',
  source: 'source_of источник_состояния',
  stacks: 'stacks_of число_состояний',
})

export const CHARACTER_PARTS = new BuiltInNames({
  side: 'side сторона',
  template: 'template шаблон',
  actionsLeft: 'actions_left осталось_действий',
  initiative: 'initiative инициатива',
})

/** The words before `of` that make one number of a list. */
export const FOLDS = new BuiltInNames({
  highest: 'highest наибольшее наибольшая',
  lowest: 'lowest наименьшее наименьшая',
  sum: 'sum сумма',
  count: 'count сколько количество',
})

export const GROUPINGS = new BuiltInNames({ sets: 'sets наборы наборов наборах', runs: 'runs ряды рядов рядах' })

export const DIE_PARTS = new BuiltInNames({ sides: 'sides граней' })

export const ALIKE_PARTS = new BuiltInNames({ size: 'size размер', face: 'face грань' })

export const CARD_PARTS = new BuiltInNames({ value: 'value значение', suit: 'suit масть' })

/** A line by itself in a hook. */
export const COMMANDS = new BuiltInNames({ cancel: 'cancel отменить' })

/** What a reader's patterns can take besides the game's own values. */
export const BLANKS = new BuiltInNames({ name: 'name имя', count: 'count сколько' })

export const COST_UNITS = new BuiltInNames({ action: 'action actions действие действия действий' })

/** The face of a die that has nothing on it. */
export const FACES = new BuiltInNames({ blank: 'blank пусто' })

export const PAIR_PARTS = new BuiltInNames({ first: 'first первое', second: 'second второе' })

export const TYPES = new BuiltInNames({
  number: 'number число',
  flag: 'yes/no',
  text: 'text текст',
  dice: 'dice кости',
  pair: 'pair пара',
  character: 'character персонаж',
  template: 'template шаблон',
  side: 'side сторона',
  stat: 'stat параметр',
  condition: 'condition состояние',
  roll: 'roll бросок',
})

export const UNITS = new BuiltInNames({
  second: 'second seconds секунда секунду секунды секунд',
  minute: 'minute minutes минута минуту минуты минут',
  hour: 'hour hours час часа часов',
  day: 'day days день дня дней',
  round: 'round rounds раунд раунда раундов',
  turn: 'turn turns ход хода ходов',
})

export const SECONDS = { second: 1, minute: 60, hour: 3600, day: 86_400 } as const

/** The one ability that the engine itself asks about. */
export const ABILITIES = new BuiltInNames({ act: 'act действовать' })
