import { text, type Localised } from './text'

/** Mistakes with kept dice, lists, things, decks, moments and budgets. */
export const mechanicMessages = {
  colour: text('colour or die', 'цвета или кости'),
  symbol: text('symbol', 'символа'),
  deck: text('deck', 'колоды'),
  card: text('card or suit', 'карты или масти'),
  moment: text('moment or check', 'события или проверки'),
  budget: text('budget or pool', 'лимита или запаса'),
  which: text('Which one?', 'Что именно?'),
  dashedRange: (low: number, high: number): Localised =>
    text(
      `A dash is a minus, so this is ${low - high}. For a range, write “${low} to ${high}”.`,
      `Тире — это минус, и получается ${low - high}. Диапазон пишется так: «${low} до ${high}».`,
    ),
  prevents: (label: Localised): Localised => text(`${label.en}: prevented`, `${label.ru}: предотвращено`),
  whichList: text(
    'Say which list changes, as in “actor.hand gains card” or “actor.spells loses spark”.',
    'Укажите, какой список меняется: «исполнитель.рука получает карта» или «исполнитель.чары теряет искра».',
  ),
  pickDice: text(
    'Dice are picked by a test. Ask for a number, and use it: “reroll each die in swing where die < worst”, or “reroll at most extra dice in swing where die < 6”.',
    'Кости отбирают условием. Спросите число и подставьте его: «перебросить каждый кость среди удар где кость < порог» или «перебросить не более запас костей среди удар где кость < 6».',
  ),
  amountFirst: (amount: string, stat: string): Localised =>
    text(
      `The amount comes first, and then the stat: “${amount} ${stat}”.`,
      `Сначала величина, потом параметр: «${amount} ${stat}».`,
    ),
  whoIsHere: (name: string, known: string[]): Localised =>
    text(
      `Nobody here is called “${name}”. These lines know of: ${known.join(', ')}.`,
      `Персонажа «${name}» здесь нет. В этих строках есть: ${known.join(', ')}.`,
    ),
  manyOfKind: (kind: string): Localised =>
    text(
      `There can be many of “${kind}”. Go through them with “for each one in ${kind} in scene”, or declare it “for scene” if there is just one.`,
      `Объектов «${kind}» может быть много. Переберите их: «для каждого один среди ${kind} в сцене» — или объявите его «для сцены», если он один.`,
    ),
  momentForms: text(
    'A moment is written “turn start”, “turn end”, “round start”, “encounter end” and so on.',
    'По-английски момент пишется так: «turn start», «turn end», «round start», «encounter end».',
  ),
  actionLength: (days: number): Localised =>
    text(
      `An action lasts from a second to ${days} days: “lasts 8 hours”.`,
      `Действие длится от секунды до ${days} дней: «длится 8 часов».`,
    ),
  ruleIsNoMoment: (name: string): Localised =>
    text(
      `“${name}” is a rule. To let others step into it, declare it with “moment” instead of “rule”.`,
      `«${name}» — правило. Чтобы в него можно было вмешаться, объявите его словом «событие» вместо «правило».`,
    ),
  explodesOrCompares: text(
    'Straight after “!”, a comparison says which faces explode. To compare the total, put a space before the sign.',
    'Сравнение сразу после «!» указывает, какие грани взрываются. Чтобы сравнить сумму, поставьте перед знаком пробел.',
  ),
  gmHasNoSheet: text(
    'The GM has no sheet. For a value that is nobody’s, declare a thing: thing doom "Doom" for scene { … }.',
    'У мастера нет листа. Для ничейного значения объявите объект: объект рок "Рок" для сцены { … }.',
  ),
  perItem: text(
    '“per item” is for a character’s action inside a kind of item, and “only when” in an action goes with it.',
    '«на каждый предмет» (per item) пишут в действии персонажа внутри вида предметов, а «только когда» в действии — лишь вместе с ним.',
  ),
  losesLessThanNothing: text(
    'To lose less than nothing is to lose nothing. To add, write “gains”.',
    'Потерять меньше нуля — значит не потерять ничего. Чтобы прибавить, пишите «получает».',
  ),
  squareBlank: (words: string): Localised =>
    text(
      `“[${words}]” will be printed as it is. To show the value, write “{${words}}”.`,
      `«[${words}]» так и будет напечатано. Чтобы показать значение, пишите «{${words}}».`,
    ),
  bestFirst: (choice: string): Localised =>
    text(
      `Here low rolls pass and high ones fail. A choice is listed from the lowest to the highest: is “${choice}” the wrong way round?`,
      `Здесь низкие броски проходят, а высокие — нет. Варианты выбора перечисляют от худшего к лучшему: не перепутан ли порядок в «${choice}»?`,
    ),
  staleOrder: (id: string): Localised =>
    text(
      `“${id}” is set as a round starts, but this order is worked out only once, before that. Write “order each round by”.`,
      `«${id}» задаётся в начале раунда, а этот порядок определяется один раз, ещё раньше. Пишите «порядок каждый раунд по».`,
    ),
  letNeedsType: (word: string, choices: string[]): Localised =>
    text(
      `“${word}” is in more than one choice: ${choices.join(', ')}. Say which, as in “let x: ${choices[0]!} = ${word}”.`,
      `«${word}» есть в нескольких выборах: ${choices.join(', ')}. Укажите нужный, например «пусть х: ${choices[0]!} = ${word}».`,
    ),
  noDiceHere: text(
    'Only a roll has dice: a check’s result, or a name for “… rolls …”.',
    'Кости есть только у броска: у итога проверки или у имени, которому задано «… бросает …».',
  ),
  foldOfWhat: (word: string): Localised =>
    text(
      `Say which number of each is meant, as in “${word} of one.size for each one in …”.`,
      `Укажите, какое число брать у каждого, например «${word} из набор.размер для каждого набор в …».`,
    ),
  titledIsNumber: text(
    'A “let” with a title is shown in the log, and must be a number.',
    '«пусть» с названием попадает в журнал и должно быть числом.',
  ),
  dieFace: text(
    'A face of a die is a number, some symbols, or both: 0, star, 1 star star. Give a symbol its title in a choice.',
    'Грань кости — это число, символы или то и другое: 0, звезда, 1 звезда звезда. Название символу дают в выборе.',
  ),
  deckCard: text(
    'Cards are written as 2 to 10 of suit, king "K" 13 of suit, or 2 times joker "Joker" 15.',
    'Карты пишутся так: 2 до 10 из масть, король "К" 13 из масть или 2 раза джокер "Джокер" 15.',
  ),
  oneSuit: text('All the suits of a deck come from one choice.', 'Все масти колоды берутся из одного выбора.'),
  faceCount: (limit: number): Localised =>
    text(
      `A die or a deck has from 1 to ${limit} faces or cards.`,
      `У кости или колоды бывает от 1 до ${limit} граней или карт.`,
    ),
  notAHand: (deck: string): Localised =>
    text(
      `Cards go into a field of the type “${deck}”, or of “several ${deck}” for more than one.`,
      `Карты кладут в поле типа «${deck}», а больше одной — в поле типа «несколько ${deck}».`,
    ),
  playsCards: text('Only a card, or several, can be played.', 'Сыграть можно только карту или несколько карт.'),
  severalWhat: text(
    '“several” goes before a choice, a deck, stats, “template”, “side”, “character” or a kind.',
    '«несколько» ставится перед выбором, колодой, параметрами, видом или словами «шаблон», «сторона», «персонаж».',
  ),
  pickWhat: text(
    'One can be picked among a choice, cards, stats, templates, sides, characters, items or things.',
    'Выбирать можно среди вариантов выбора, карт, параметров, шаблонов, сторон, персонажей, предметов или объектов.',
  ),
  askTyped: text(
    'After the colon write “text”, “optional text” or “number from … to …”.',
    'После двоеточия пишите «текст», «необязательно текст» или «число от … до …».',
  ),
  towardWhom: (id: string): Localised =>
    text(
      `“${id}” has a value toward each character. Say whom, as in “… ${id} toward target”.`,
      `«${id}» задаётся к каждому персонажу отдельно. Укажите, к кому, например «… ${id} относительно цели».`,
    ),
  notABond: text(
    '“toward” goes after a stat that is declared “toward each character”.',
    '«относительно» ставится после параметра, объявленного «к каждому персонажу».',
  ),
  steps: text(
    'Steps are dice from the smallest up: steps d4, d6, d8.',
    'Ступени — это кости по возрастанию: ступени д4, д6, д8.',
  ),
  refillsNeedsCeiling: text(
    'To refill, a pool needs a top: “to …”.',
    'Чтобы восполняться, запасу нужен верхний предел: «до …».',
  ),
  refillsWhen: text(
    'A pool refills at the start or end of a turn, a round or an encounter, at a day’s start, or in a quiet round.',
    'Запас восполняется в начале или в конце хода, раунда или боя, в начале дня или в раунде вне боя.',
  ),
  budgetPer: text('Say “per turn” or “per round”.', 'Добавьте «на каждый ход» или «на каждый раунд».'),
  clockNeedsCeiling: text('A clock needs a top: “to …”.', 'Часам нужен верхний предел: «до …».'),
  wordForms: text(
    'A word that agrees with a number takes that number and two forms, or three in Russian: {count|step|steps}.',
    'Чтобы согласовать слово с числом, нужны само число и три формы, а по-английски две: {сколько|шаг|шага|шагов}.',
  ),
  notOnItems: text(
    'This goes only with a value on a character’s sheet.',
    'Это бывает только у значения на листе персонажа.',
  ),
  thingFor: text('A thing is “for” one side, or “for scene”.', 'Объект бывает «для» одной стороны или «для сцены».'),
  onlyOne: (id: string): Localised =>
    text(
      `There is always exactly one “${id}”, so it is neither gained nor lost.`,
      `«${id}» всегда существует ровно один: его не получают и не теряют.`,
    ),
  sceneHoldsThings: text('The scene holds only things.', 'На сцене бывают только объекты.'),
  nameIt: (kind: string): Localised =>
    text(`Give it a name in quotes: ${kind} "…".`, `Дайте ему название в кавычках: ${kind} "…".`),
  countOfWhat: (id: string): Localised =>
    text(`“${id}” does not stack, so leave out the number.`, `«${id}» не складывается, поэтому число здесь не нужно.`),
  gmActionOfThing: text(
    'An action “by gm” has no actor to bear this. Only a thing can bring one.',
    'У действия «от мастера» нет исполнителя, у которого это могло бы быть. Его может давать только объект.',
  ),
  whoseAction: (ids: string[]): Localised =>
    text(
      `Several have an action of this name. Say which: ${ids.join(', ')}.`,
      `Действие с таким именем есть у нескольких. Уточните: ${ids.join(', ')}.`,
    ),
  afterOwnMoments: text(
    'This moment takes a plain “on”, with no “after” or “of”. To act on everybody’s turn, write a “trigger” for the whole game.',
    'С этим моментом не ставят «после» или «у». Чтобы действовать в ход каждого, напишите «триггер» для всей игры.',
  ),
  ofSelf: text(
    'Only “of self” can stand here, in a trait, condition, item, thing or template. For anyone else, write “when …”.',
    'Здесь можно написать только «у себя», и только в черте, состоянии, предмете, объекте или шаблоне. Для других пишите «когда …».',
  ),
  nobodysMoment: (id: string): Localised =>
    text(
      `“${id}” has no character among its parameters, so it is nobody’s.`,
      `Среди параметров «${id}» нет персонажа, поэтому это событие ничьё.`,
    ),
  cannotCancel: text(
    '“cancel” goes in an “on …” for a moment that gives no value.',
    '«отменить» пишется внутри «при …» для события, которое ничего не возвращает.',
  ),
  onlyMarksAreGained: text(
    'Only a trait or a condition has this moment.',
    'Такой момент бывает только у черты или состояния.',
  ),
  hasNoModifiers: text(
    'This takes a value on a sheet, such as actor.might.',
    'Здесь нужно значение с листа, например исполнитель.мощь.',
  ),
}
