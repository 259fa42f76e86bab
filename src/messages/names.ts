import { text, type Localised } from './text'

/** Names that are unknown, repeated or out of place. The Russian nouns are in the genitive, to follow «нет». */
export const nameMessages = {
  action: text('action', 'действия'),
  anything: text('declaration', 'объявления'),
  callable: text('rule, formula or table', 'правила, формулы или таблицы'),
  character: text('character', 'персонажа'),
  choice: text('choice', 'выбора'),
  answer: text('answer', 'ответа'),
  degree: text('degree', 'степени'),
  field: text('field', 'поля'),
  group: text('group for the GM’s own skills', 'группы для своих навыков'),
  input: text('input', 'ввода'),
  item: text('item', 'предмета'),
  kind: text('kind of item', 'вида предметов'),
  language: text('language', 'языка'),
  mark: text('condition or trait', 'состояния или черты'),
  option: text('option', 'настройки'),
  possession: text('trait, condition or item', 'черты, состояния или предмета'),
  priced: text('stat, group, trait or item', 'параметра, группы, черты или предмета'),
  question: text('question', 'вопроса'),
  role: text('role', 'роли'),
  side: text('side', 'стороны'),
  slot: text('slot', 'слота'),
  stat: text('stat', 'параметра'),
  statOrGroup: text('stat or group', 'параметра или группы'),
  template: text('template', 'шаблона'),
  type: text('type', 'типа'),
  unit: text('unit of time', 'единицы времени'),
  value: text('value', 'значения'),

  noSuch: (what: Localised, name: string): Localised =>
    text(`There is no ${what.en} called “${name}”.`, `Нет ${what.ru} с именем «${name}».`),
  unknown: (name: string): Localised =>
    text(`Nothing here is called “${name}”.`, `Имя «${name}» здесь ничего не означает.`),
  yesOrNo: text('Write “yes” or “no”.', 'Пишите «да» или «нет».'),
  countInBrackets: (count: string, die: string): Localised =>
    text(
      `A count of dice that is a name goes in round brackets: “(${count})${die}”.`,
      `Имя, которое задаёт число костей, берут в круглые скобки: «(${count})${die}».`,
    ),
  showsTitle: (stat: string, who: string): Localised =>
    text(
      `This shows the title of “${stat}”. For somebody’s value, write {${who}.${stat}}; for the title, type it in the text.`,
      `Здесь появится название «${stat}». Чтобы показать чьё-то значение, напишите {${who}.${stat}}; а название можно набрать в самом тексте.`,
    ),
  notOnSheet: (name: string): Localised => text(`The sheet has no “${name}”.`, `В листе персонажа нет «${name}».`),
  nameShowsItself: text(
    'In a text, a character stands for their own name. Write just {actor}.',
    'В тексте персонаж сам обозначает своё имя. Пишите просто {исполнитель}.',
  ),
  noPart: (name: string): Localised =>
    text(`This has no part called “${name}”.`, `Здесь нет части с именем «${name}».`),
  notAMember: (name: string, choice: string): Localised =>
    text(`“${name}” is not one of “${choice}”.`, `«${name}» не входит в выбор «${choice}».`),
  noParameter: (callable: string, name: string): Localised =>
    text(`“${callable}” takes nothing called “${name}”.`, `«${callable}» не принимает значения с именем «${name}».`),
  whose: (name: string): Localised =>
    text(
      `Whose “${name}”? Write, for example, actor.${name}.`,
      `Чьё это «${name}»? Напишите, например, исполнитель.${name}.`,
    ),
  whoIs: (name: string): Localised =>
    text(
      `Who is “${name}”? Write, for example, target is ${name}.`,
      `У кого «${name}»? Напишите, например, цель это ${name}.`,
    ),
  useOf: (name: string): Localised =>
    text(
      `“${name}” stands for a stat that is picked in play. Write “${name} of” and then the character.`,
      `«${name}» — параметр, который выбирают в игре. Напишите «${name} у», а затем персонажа.`,
    ),
  notAValue: (name: string, keyword: Localised): Localised =>
    text(
      `“${name}” is declared with ${keyword.en}, and cannot be used as a value here.`,
      `«${name}» объявлено через ${keyword.ru} и не может быть здесь значением.`,
    ),
  ambiguous: (name: string, choices: string[]): Localised =>
    text(
      `“${name}” belongs to several choices: ${choices.join(', ')}. Say which after a colon in the heading, as in “: ${choices[0]}”.`,
      `«${name}» есть в нескольких выборах: ${choices.join(', ')}. Укажите нужный в заголовке после двоеточия, например «: ${choices[0]}».`,
    ),
  roleNotHere: (name: string): Localised =>
    text(
      `There is no “${name}” here. An action has “actor”, and “target” if its heading says “on target”; a condition has “self”; a rule has only its own parameters.`,
      `Здесь нет «${name}». У действия есть «исполнитель» (actor), а при «по цели» (on target) в заголовке — и «цель» (target); у состояния есть «сам» (self); у правила — только его параметры.`,
    ),
  naturalNotHere: (name: string): Localised =>
    text(
      `“${name}” is what a check’s dice show, and is known only inside that check, after its “dice” are rolled.`,
      `«${name}» — то, что показали кости проверки. Это известно только внутри неё, после броска.`,
    ),
  neverForbidden: (ability: string): Localised =>
    text(
      `No condition says “cannot ${ability}”, so everyone always can.`,
      `Ни в одном состоянии нет «не может ${ability}» (cannot), так что это могут все и всегда.`,
    ),
  neverAsked: (ability: string): Localised =>
    text(
      `No rule asks “can ${ability}”, so this forbids nothing.`,
      `Ни одно правило не спрашивает «может ${ability}» (can), так что это ничего не запрещает.`,
    ),
  declaredTwice: (name: Localised, place: string): Localised =>
    text(
      `${name.en} is already declared at ${place}. Rename or remove one of them.`,
      `${name.ru} уже объявлено: ${place}. Переименуйте или уберите одно из двух.`,
    ),
  twoAlphabets: text(
    'Nobody will be able to type this name as it looks. Retype it in one alphabet.',
    'Такое имя не набрать так, как оно выглядит. Перепишите его одним алфавитом.',
  ),
  localTwice: (name: string): Localised =>
    text(
      `The name “${name}” is already in use here. Pick another, or change its value with “set”.`,
      `Имя «${name}» здесь уже занято. Возьмите другое или измените значение через «задать» (set).`,
    ),
  listedTwice: (name: string): Localised =>
    text(`“${name}” is given twice. Keep one.`, `«${name}» указано дважды. Оставьте одно.`),
}
