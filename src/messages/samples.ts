import type { DeclarationKeyword } from '../dsl/syntax/keywords'
import { text, type Localised } from './text'

/** Each sort of declaration at its shortest, shown when one is written amiss. */
export const SAMPLES: Record<DeclarationKeyword, Localised> = {
  ruleset: text('ruleset "My game" { language 1 }', 'игра "Моя игра" { язык 1 }'),
  option: text('option gritty "Gritty wounds" = no', 'настройка сурово "Суровые раны" = нет'),
  choice: text('choice size { small "Small", big "Big" }', 'выбор размер { малый "Малый", большой "Большой" }'),
  side: text('side heroes "Heroes"', 'сторона герои "Герои"'),
  group: text('group body "Body" { … }', 'группа тело "Тело" { … }'),
  stat: text('stat might "Might" = 10', 'параметр мощь "Мощь" = 10'),
  pool: text('pool vigour "Vigour" from 0 to 10', 'запас здоровье "Здоровье" от 0 до 10'),
  derived: text('derived reach "Reach" = might / 2', 'производный размах "Размах" = мощь / 2'),
  budget: text('budget reaction "Reaction" = 1 per round', 'лимит реакция "Реакция" = 1 на каждый раунд'),
  field: text('field power "Power": dice = 1d6', 'поле урон "Урон": кости = 1д6'),
  slot: text('slot tool "In hand": gear = bare_hands', 'слот рука "В руке": снаряжение = кулак'),
  trait: text('trait brave "Brave"', 'черта смелость "Смелость"'),
  condition: text('condition dazed "Dazed" { cannot act }', 'состояние оглушён "Оглушён" { не может действовать }'),
  kind: text('kind gear "Gear" { … }', 'вид снаряжение "Снаряжение" { … }'),
  item: text('item sword "Sword": gear { power 1d8 }', 'предмет меч "Меч": снаряжение { урон 1д8 }'),
  thing: text(
    'thing clock "Clock" { pool filled "Filled" from 0 to 4 = 0 }',
    'объект часы "Часы" { запас деления "Деления" от 0 до 4 = 0 }',
  ),
  die: text('die fortune "Fortune" { blank, star, star star }', 'кость удача "Удача" { пусто, звезда, звезда звезда }'),
  deck: text('deck cards "Cards" { 1 to 10 of suit }', 'колода карты "Карты" { 1 до 10 из масть }'),
  template: text('template guard "Guard" { might 12 }', 'шаблон страж "Страж" { мощь 12 }'),
  points: text('points "Points" = 20 { price 1 for might }', 'очки "Очки" = 20 { цена 1 за мощь }'),
  check: text(
    'check test(goal) "Test": grade { dice 1d20 … }',
    'проверка проба(порог) "Проба": исход { кости 1д20 … }',
  ),
  table: text('table bonus(score) { score > 10 -> 1 … }', 'таблица прибавка(счёт) { счёт > 10 -> 1 … }'),
  formula: text('formula half(score) = score / 2', 'формула половина(счёт) = счёт / 2'),
  rule: text('rule tire(who: character) { … }', 'правило утомить(кто: персонаж) { … }'),
  moment: text('moment hurting(who: character, amount) { … }', 'событие ранение(кто: персонаж, урон) { … }'),
  action: text('action strike "Strike" on target { … }', 'действие удар "Удар" по цели { … }'),
  input: text('input bonus "Bonus" = 0', 'ввод прибавка "Прибавка" = 0'),
  trigger: text('trigger rest on day start { … }', 'триггер отдых в начале дня { … }'),
  tactic: text(
    'tactic brawling "Strikes any foe" { uses strike }',
    'тактика драка "Бьёт любого противника" { применяет удар }',
  ),
  turns: text('turns { order by might }', 'ходы { порядок по мощь }'),
  card: text('card { bar vigour }', 'карточка { шкала здоровье }'),
  demo: text('demo "The ambush" { given hero "Hero": guard }', 'демо "Засада" { дано герой "Герой": страж }'),
  example: text('example "A strike hurts" { given … }', 'пример "Удар ранит" { дано … }'),
  reader: text(
    'reader blocks "Stat blocks" {\n  opening "{name} Health {health}"\n}',
    'разбор блоки "Блоки характеристик" {\n  зачин "{имя} Здоровье {здоровье}"\n}',
  ),
  page: text(
    'page resting "Resting" {\n  | A night’s sleep heals.\n}',
    'страница отдых "Отдых" {\n  | Ночной сон лечит.\n}',
  ),
  translation: text('translation ru { "Might" = "Мощь" }', 'перевод en { "Мощь" = "Might" }'),
}
