import { text, type Language, type Localised } from '../../messages/text'
import type { Keyword } from '../syntax/keywords'

/** `<words>` are places to type in, and `<>` is an empty one. A line's leading tabs are levels of indentation. */
// prettier-ignore
const PATTERNS: Partial<Record<Keyword, Localised>> = {
  stat: text('stat <name> "<Title>" = <0>', 'параметр <имя> "<Название>" = <0>'),
  pool: text('pool <name> "<Title>" from <0> to <10>', 'запас <имя> "<Название>" от <0> до <10>'),
  derived: text('derived <name> "<Title>" = <1 + 1>', 'производный <имя> "<Название>" = <1 + 1>'),
  field: text('field <name> "<Title>" = <no>', 'поле <имя> "<Название>" = <нет>'),
  option: text('option <name> "<Title>" = <no>', 'настройка <имя> "<Название>" = <нет>'),
  choice: text('choice <name> { <low> "<Low>", <high> "<High>" }', 'выбор <имя> { <низкий> "<Низкий>", <высокий> "<Высокий>" }'),
  group: text('group <name> "<Title>" {\n\t<>\n}', 'группа <имя> "<Название>" {\n\t<>\n}'),
  trait: text('trait <name> "<Title>" {\n\t<>\n}', 'черта <имя> "<Название>" {\n\t<>\n}'),
  condition: text('condition <name> "<Title>" {\n\tlasts <2> rounds\n\t<>\n}', 'состояние <имя> "<Название>" {\n\tдлится <2> раунда\n\t<>\n}'),
  template: text('template <name> "<Title>" {\n\t<>\n}', 'шаблон <имя> "<Название>" {\n\t<>\n}'),
  item: text('item <name> "<Title>": <kind> {\n\t<>\n}', 'предмет <имя> "<Название>": <вид> {\n\t<>\n}'),
  action: text('action <name> "<Title>" on target {\n\tcosts 1 action\n\t<>\n}', 'действие <имя> "<Название>" по цели {\n\tстоит 1 действие\n\t<>\n}'),
  rule: text('rule <name>(<who>: character) {\n\t<>\n}', 'правило <имя>(<кто>: персонаж) {\n\t<>\n}'),
  formula: text('formula <name>(<amount>) = <amount> / 2', 'формула <имя>(<сколько>) = <сколько> / 2'),
  table: text(
    'table <name> "<Title>" {\n\tdice <1d6>\n\t1 to 3    -> "<First>"\n\totherwise -> "<Second>"\n}',
    'таблица <имя> "<Название>" {\n\tкости <1д6>\n\t1 до 3 -> "<Первое>"\n\tиначе  -> "<Второе>"\n}',
  ),
  check: text(
    'check <name>(goal) "<Title>": <grade> {\n\tdice <1d20>\n\tagainst goal\n\troll >= goal -> <hit>\n\totherwise    -> <miss>\n\tpasses when degree >= <hit>\n}',
    'проверка <имя>(порог) "<Название>": <исход> {\n\tкости <1д20>\n\tпротив порог\n\tбросок >= порог -> <успех>\n\tиначе           -> <провал>\n\tпройдена когда степень >= <успех>\n}',
  ),
  example: text(
    'example "<What should happen>" {\n\tgiven ann\n\tgiven bob\n\twhen ann does <intent> on bob rolling <10>\n\tthen <refused>\n}',
    'пример "<Что должно случиться>" {\n\tдано анна\n\tдано борис\n\tкогда анна делает <дело> по борис выбросив <10>\n\tто <отказано>\n}',
  ),
  page: text('page <name> "<Title>" {\n\t| <Text>\n}', 'страница <имя> "<Название>" {\n\t| <Текст>\n}'),
  if: text('if <yes> {\n\t<>\n}', 'если <да> {\n\t<>\n}'),
  let: text('let <name> = <1>', 'пусть <имя> = <1>'),
  say: text('say "<>"', 'сказать "<>"'),
  needs: text('needs <yes> else "<Why not>"', 'требует <да> иначе "<Почему нельзя>"'),
  forEach: text('for each <who> in <everyone> {\n\t<>\n}', 'для каждого <кто> среди <всех> {\n\t<>\n}'),
  ask: text(
    'ask <target> <name> "<Question?>" {\n\t<agree> "<Yes>"\n\t<refuse> "<No>"\n}',
    'спросить <цель> <имя> "<Вопрос?>" {\n\t<согласие> "<Да>"\n\t<отказ> "<Нет>"\n}',
  ),
}

/** A whole declaration or statement to fill in, with its places as `${words}`. Places with the same words are one. */
export function patternFor(keyword: Keyword, language: Language): string | null {
  const places: string[] = []
  // A bare number would be read as the place's turn, so each place is given its own.
  const numbered = (_: string, words: string): string => {
    if (!places.includes(words)) places.push(words)
    return `\${${places.indexOf(words) + 1}:${words}}`
  }
  return PATTERNS[keyword]?.[language].replace(/<([^<>]*)>/g, numbered) ?? null
}
