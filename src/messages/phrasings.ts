import { mechanicMessages } from './mechanics'
import { syntaxMessages } from './syntax'
import { text, type Localised } from './text'

/**
 * What people write because it is plain speech or another tool's way, and what to write instead. Each pattern is tried
 * on the words of a line, parted by spaces, with ▸ before the one at which reading got stuck.
 */
export const PHRASINGS: [RegExp, Localised][] = [
  [
    /(^| )▸?((more|greater|less|fewer) ▸?than|at ▸?least|at most|above|below|over|under|between|(не )?▸?(больше|меньше|более|менее|выше|ниже)( ▸?чем)?|между) ▸?\d|▸(от|from) \d+ (до|to) /,
    text(
      'Numbers are compared with signs, “roll > 7” or “roll <= 7”, or like this: “roll is 8 or more”, “roll is 8 to 12”. A row can be just “8 or more” or “8 to 12”.',
      'Числа сравнивают знаками, «бросок > 7» или «бросок <= 7», либо так: «бросок это 8 или больше», «бросок это от 8 до 12». В строке таблицы хватит «8 или больше» или «от 8 до 12».',
    ),
  ],
  [
    /(^|= )(new|summon|spawn|create|новый|призвать|создать) ▸\p{L}/u,
    text(
      'A new character comes in from a template like this: “wolf joins actor.side”. A new thing: “scene gains clock "Alarm"”.',
      'Новый персонаж появляется по шаблону так: «волк вступает исполнитель.сторона». Новый объект: «сцена получает часы "Тревога"».',
    ),
  ],
  [
    /(gains|loses|получает|теряет) \p{L}\S* ▸\d/u,
    text(
      'The amount comes first, and then the stat: “loses 2 vigour”.',
      'Сначала величина, потом параметр: «теряет 2 здоровье».',
    ),
  ],
  [
    /(becomes|is no longer|становится|больше не) ▸["“«„]/,
    text(
      'Write the condition’s name, with no quotes: the word before its title where it is declared, as in “becomes dazed”.',
      'Здесь нужно имя состояния без кавычек — слово, которое в объявлении стоит перед названием: «становится оглушён».',
    ),
  ],
  [
    /▸(% (?!(to|of|к|от) )[\d\p{L}(]|mod )/u,
    text('What is left after dividing is “remainder(7, 2)”.', 'Остаток от деления — это «остаток(7, 2)».'),
  ],
  [
    /^▸?(while|пока) /,
    text('A loop is written “repeat while … { … }”.', 'Цикл пишется так: «повторить пока … { … }».'),
  ],
  [
    /(^| )(highest|lowest|наибольш\S+|наименьш\S+) ▸\p{L}|(count|сколько) ▸\d|^(reroll|перебросить) ▸\d/u,
    text(
      'The dice of a roll are read like this: “highest of swing”, “count die in swing where die is 6”, “reroll each die in swing where die is 1”.',
      'Кости броска читают так: «наибольшая из удар», «сколько кость среди удар где кость = 6», «перебросить каждый кость среди удар где кость = 1».',
    ),
  ],
  [
    /^(draw|deal|тянуть|сдать) ▸|(draws|тянет) \S+ ▸(cards?|карт\S*) /,
    text(
      'Cards are drawn like this: “actor draws from pack”, “actor draws 2 from pack into hand”.',
      'Карты тянут так: «исполнитель тянет из колода», «исполнитель тянет 2 из колода кладя в рука».',
    ),
  ],
  [
    /(draws|тянет) \S+ ▸[-+*/] /,
    text('Put the number of cards in round brackets.', 'Возьмите число карт в круглые скобки.'),
  ],
  [
    /^(put|return|положить) ▸\S+ (back|into|to|в|обратно) /,
    text('A card goes back like this: “pack gains card”.', 'Карту возвращают так: «колода получает карта».'),
  ],
  [
    /^\d+ ▸\S+ (joins|вступает) /,
    text('Several join one by one: “repeat 3 times { … }”.', 'Несколько вступают по одному: «повторить 3 раза { … }».'),
  ],
  [
    /^(adds|добавляет) .* ▸(of|у) /,
    text(
      'A modifier changes its own bearer. For an aura, put it on those who benefit, with “when any … in everyone where …”.',
      'Поправка меняет только своего носителя. Ауру ставят тем, кому она помогает, с условием «когда есть … среди всех где …».',
    ),
  ],
  [
    /\. \S+ ▸[dдк] ?\d/,
    text(
      'A count of dice that is worked out goes in round brackets: “(actor.might)d10”.',
      'Вычисляемое число костей берут в круглые скобки: «(исполнитель.мощь)д10».',
    ),
  ],
  [
    /(rolls|бросает|dice|кости) ▸\{/,
    text(
      'Dice in braces end in what is kept, as in “{1d8, 1d6}kh1”. To throw them all, add them: “1d8 + 1d6”.',
      'После костей в фигурных скобках пишут, что оставить: «{1д8, 1д6}kh1». Чтобы бросить все, сложите их: «1д8 + 1д6».',
    ),
  ],
  [
    /▸(succeeds|succeeded|успеш\S+|удал\S+)( |$)/,
    text(
      'A check’s result is tested with “passes” or “fails”.',
      'Итог проверки узнают словами «пройдена» и «провалена».',
    ),
  ],
  [
    /(on|until|при|до) (the )?▸?(start|end|beginning) (of )?▸?(the )?▸?(next |each |every )?▸?(turn|round|encounter|day)/,
    mechanicMessages.momentForms,
  ],
  [
    /^(costs|стоит) .* ▸(and|и) /,
    text(
      'Costs are listed with commas: “costs 1 action, 2 vigour”.',
      'Цены перечисляют через запятую: «стоит 1 действие, 2 здоровье».',
    ),
  ],
  [
    /^▸(secret|private|hidden|секретно|тайна|лично|скрыто) \S+ \S+ ["“«]/,
    text(
      'Put that word inside the braces: page truth "The truth" { secret … }',
      'Это слово ставят внутри фигурных скобок: страница правда "Правда" { секретно … }',
    ),
  ],
  [
    /▸(stops being|перестаёт|перестает)/,
    text(
      'A condition is taken off like this: “target is no longer dazed”.',
      'Состояние снимают так: «цель больше не оглушён».',
    ),
  ],
  [
    /^(ask|спросить) .* : (number|число) .*▸=/,
    text(
      'A question has no starting value. For a number that is set before the roll, and that odds and tactics can follow, give the action an input: input dared "Dice" from 1 to 5 = 3',
      'У вопроса нет начального значения. Число, которое задают до броска и которое учтут шансы и тактики, — это ввод действия: ввод сколько "Кости" от 1 до 5 = 3',
    ),
  ],
  [/▸(равен|равна|равно|equals) /, text('To compare, write “is” or “=”.', 'Для сравнения пишите «это» или «=».')],
  [/^если .*\p{L} ▸(цели|исполнителя) /u, syntaxMessages.possessive],
  [
    /: (list ▸|список ▸)/,
    text(
      'A list is written with “several”: “several spell”.',
      'Список пишется со словом «несколько»: «несколько заклинание».',
    ),
  ],
  [
    /^end ▸|^\S+ ▸(goes|ходит) /,
    text(
      'Turns are moved with “target goes next”, “target goes last” and “actor ends the turn”.',
      'Очередь меняют так: «цель ходит следующим», «цель ходит последним», «исполнитель заканчивает ход».',
    ),
  ],
  [
    /^(ask|спросить) .*["”»] ((choose|pick|выбрать) ▸\d|\d+ (of|из) \S+ ▸,)/,
    text(
      'Several answers are asked for with “2 of”, and then the answers between braces, one to a line, or a list.',
      'Несколько ответов просят так: «2 из», а дальше — ответы в фигурных скобках, по одному в строке, или список.',
    ),
  ],
]
