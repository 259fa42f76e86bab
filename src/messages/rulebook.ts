import type { DeclarationKeyword } from '../dsl/syntax/keywords'
import { joinTexts, text, type Localised } from './text'

const RULE = text('Rule', 'Правило')

/** What a GM would call each kind of part. */
const KINDS: Partial<Record<DeclarationKeyword, Localised>> = {
  option: text('Option', 'Настройка'),
  choice: text('List', 'Список'),
  side: text('Side', 'Сторона'),
  group: text('Part of the sheet', 'Раздел листа'),
  stat: text('Stat', 'Параметр'),
  pool: text('Pool', 'Запас'),
  derived: text('Derived value', 'Производное'),
  field: text('Field', 'Поле'),
  slot: text('Slot', 'Слот'),
  trait: text('Trait', 'Черта'),
  condition: text('Condition', 'Состояние'),
  kind: text('Kind of item', 'Вид предметов'),
  item: text('Item', 'Предмет'),
  template: text('Template', 'Шаблон'),
  points: text('Point costs', 'Цены в очках'),
  check: text('Check', 'Проверка'),
  table: text('Table', 'Таблица'),
  formula: text('Formula', 'Формула'),
  action: text('Action', 'Действие'),
  input: text('Input', 'Ввод'),
  trigger: text('Trigger', 'Триггер'),
  turns: text('Turn order', 'Порядок ходов'),
  card: text('Character card', 'Карточка персонажа'),
  page: text('Page', 'Страница'),
  reader: text('Reader of stat blocks', 'Разбор блоков'),
  demo: text('Demo', 'Демо'),
  example: text('Example', 'Пример'),
}

const listed =
  (heading: Localised) =>
  (names: Localised): Localised =>
    text(`${heading.en}: ${names.en}.`, `${heading.ru}: ${names.ru}.`)

/** A campaign and the rules that it plays by. */
export const rulebookMessages = {
  kind: (keyword: DeclarationKeyword): Localised => KINDS[keyword] ?? RULE,
  houseRules: text('House rules', 'Домашние правила'),
  file: text('File', 'Файл'),
  options: text('Options', 'Настройки'),
  rulesChange: text('The rules change.', 'Правила меняются.'),
  changes: {
    added: listed(text('Added', 'Добавлено')),
    changed: listed(text('Changed', 'Изменено')),
    removed: listed(text('Removed', 'Убрано')),
  },
  addOnsOn: listed(text('Add-ons taken up', 'Подключены дополнения')),
  addOnsOff: listed(text('Add-ons put away', 'Отключены дополнения')),
  moved: listed(text('Carried over', 'Перенесено')),
  effects: {
    setAside: listed(
      text('Kept aside until the rules have a place for it', 'Отложено, пока в правилах нет для этого места'),
    ),
    returned: listed(text('Back in play', 'Снова в игре')),
    limited: listed(text('Brought inside the new range', 'Приведено к новым границам')),
    retimed: listed(text('Now lasts as the new rules say', 'Теперь длится по новым правилам')),
  },
  scene: text('The scene', 'Сцена'),
  andMore: (names: Localised, more: number): Localised =>
    more > 0 ? joinTexts([names, text(`and ${more} more`, `и ещё ${more}`)]) : names,
  waitingFirst: text(
    'Finish or cancel the waiting actions first: they were begun under the old rules.',
    'Сначала завершите или отмените ожидающие действия: они начаты по старым правилам.',
  ),
  cannotCarryOver: (why: Localised): Localised =>
    text(
      `The new rules fail on what this campaign holds, so the old ones stay. ${why.en}`,
      `Новые правила дают ошибку на данных этой кампании, поэтому остаются старые. ${why.ru}`,
    ),
  changedAgain: text(
    'The rules have changed again since you looked. Look over them once more.',
    'Пока вы смотрели, правила снова изменились. Просмотрите их ещё раз.',
  ),
  cannotStrike: text(
    'A change of rules cannot be struck out. Undo it, or change the rules back.',
    'Смену правил нельзя вычеркнуть. Отмените её или верните прежние правила.',
  ),
  noSuchRule: text('That rule is no longer in this campaign.', 'Этого правила в кампании больше нет.'),
  addOnGone: (folder: string): Localised =>
    text(`The add-on “${folder}” is no longer there.`, `Дополнения «${folder}» больше нет на месте.`),
  sameName: text(
    'Two of these add-ons have folders of the same name. Use one of them, or rename its folder.',
    'У двух из этих дополнений папки называются одинаково. Оставьте одно или переименуйте папку.',
  ),
  sorts: {
    value: text('Stat', 'Параметр'),
    group: text('Own skills', 'Свои навыки'),
    mark: text('Condition or trait', 'Состояние или черта'),
    item: KINDS.item!,
    kind: KINDS.kind!,
    itemValue: text('Value of an item', 'Свойство предмета'),
    slot: KINDS.slot!,
    template: KINDS.template!,
    side: KINDS.side!,
    option: KINDS.option!,
    member: text('Entry of a list', 'Пункт списка'),
    deck: text('Deck', 'Колода'),
    card: text('Card', 'Карта'),
    moment: text('What a condition lasts until', 'До чего длится состояние'),
  },
}
