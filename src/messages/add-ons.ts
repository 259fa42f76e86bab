import { text, type Localised } from './text'

const TO_DO = {
  replace: text('replace', 'заменять'),
  change: text('change', 'изменять'),
  remove: text('remove', 'убирать'),
}

/** Add-ons that do not fit their game, or each other. */
export const addOnMessages = {
  noHeading: text(
    'No file names this add-on. Add this to one of them, with “extends” and its game’s folder in quotes on a line inside: ruleset "My add-on" { language 1 }',
    'Ни в одном файле не названо дополнение. Добавьте в любой из них, а внутри — строку «дополняет» с папкой игры в кавычках: игра "Моё дополнение" { язык 1 }',
  ),
  notAnAddOn: text(
    'This is a whole game, not an add-on. An add-on says which game it is for: extends "my-game"',
    'Это целая игра, а не дополнение. В дополнении указывают, для какой оно игры: дополняет "моя-игра"',
  ),
  needsItsGame: (game: string): Localised =>
    text(
      `This is an add-on for “${game}”, and cannot be played without that game.`,
      `Это дополнение к «${game}», и без этой игры оно не работает.`,
    ),
  noBase: (game: string): Localised =>
    text(
      `There is no game in a folder called “${game}”. Install it, or put it beside this add-on.`,
      `Нет игры в папке с именем «${game}». Установите её или положите рядом с дополнением.`,
    ),
  extendsItself: (names: string[]): Localised =>
    text(
      `These extend each other in a circle: ${names.join(' → ')}. One of them must extend a game.`,
      `Дополнения ссылаются друг на друга по кругу: ${names.join(' → ')}. Одно из них должно дополнять игру.`,
    ),
  otherGame: (wanted: string, game: string): Localised =>
    text(`This add-on is for “${wanted}”, not for “${game}”.`, `Это дополнение к «${wanted}», а не к «${game}».`),
  sameFolderName: (id: string): Localised =>
    text(
      `Two of these add-ons are in folders called “${id}”. Rename one of the folders.`,
      `Папки двух дополнений называются одинаково: «${id}». Переименуйте одну из них.`,
    ),
  onlyInAddOn: (verb: Localised): Localised =>
    text(
      `${verb.en} is for add-ons. In the game’s own files, edit the declaration itself.`,
      `${verb.ru} пишут только в дополнениях. В файлах самой игры правьте само объявление.`,
    ),
  headingIsOwn: text(
    'An add-on has a heading of its own, and leaves the game’s alone. Remove this first word.',
    'У дополнения свой заголовок, а заголовок игры оно не трогает. Уберите первое слово.',
  ),
  whichPart: (keyword: Localised): Localised =>
    text(
      `Say which one: after ${keyword.en} comes its name, or for an example its title in quotes.`,
      `Уточните, о чём речь: после ${keyword.ru} идёт имя, а у примера — название в кавычках.`,
    ),
  noSuchPart: (part: Localised, verb: keyof typeof TO_DO): Localised =>
    text(
      `The game has no ${part.en} to ${TO_DO[verb].en}.${verb === 'remove' ? '' : ` To add a new one, leave out “${verb}”.`}`,
      `В игре нет ${part.ru}, ${TO_DO[verb].ru} нечего.${verb === 'remove' ? '' : ' Чтобы добавить новое, уберите первое слово.'}`,
    ),
  otherKeyword: (name: string, keyword: Localised): Localised =>
    text(
      `“${name}” is declared with ${keyword.en}. Write that word here too.`,
      `«${name}» объявлено через ${keyword.ru}. Напишите здесь то же слово.`,
    ),
  alreadyThere: (part: Localised, place: string): Localised =>
    text(
      `The game already has ${part.en}, at ${place}. Write “replace” or “change” before this, or give it another name.`,
      `В игре уже есть ${part.ru}: ${place}. Напишите впереди «заменить» или «изменить» либо дайте другое имя.`,
    ),
  removeTakesName: text(
    '“remove” takes only a keyword and a name, as in: remove action strike',
    'После «убрать» пишут только вид объявления и имя, например: убрать действие удар',
  ),
  cannotMerge: (keyword: Localised): Localised =>
    text(
      `The lines of ${keyword.en} go in an order, so they cannot be changed one by one. Write “replace” and the whole of it.`,
      `Строки внутри ${keyword.ru} идут по порядку, и менять их по одной нельзя. Напишите «заменить» и всё объявление целиком.`,
    ),
  removedButUsed: (part: Localised, place: string): Localised =>
    text(
      `${part.en} is removed at ${place}, but is still needed here. Replace or remove this too.`,
      `${part.ru} убрано (${place}), но здесь оно ещё нужно. Замените или уберите и это.`,
    ),
  staleExample: (title: string, why: Localised): Localised =>
    text(
      `The example “${title}” does not fit the add-ons, and is left out. ${why.en} Replace or remove the example.`,
      `Пример «${title}» не сходится с дополнениями и пропущен. ${why.ru} Замените или уберите этот пример.`,
    ),
  clash: (part: Localised, [earlier, later]: [Localised, Localised], place: string): Localised =>
    text(
      `“${earlier.en}” (${place}) and “${later.en}” both change ${part.en}. “${later.en}” comes later, so it has the last word.`,
      `«${earlier.ru}» (${place}) и «${later.ru}» меняют одно и то же: ${part.ru}. Последнее слово за «${later.ru}»: оно подключено позже.`,
    ),
  cannotCombine: (part: Localised, [earlier, later]: [Localised, Localised], place: string): Localised =>
    text(
      `“${earlier.en}” (${place}) and “${later.en}” cannot be used together: they disagree about ${part.en}. Leave one out, or edit one.`,
      `«${earlier.ru}» (${place}) и «${later.ru}» нельзя подключить вместе: они расходятся в том, что такое ${part.ru}. Отключите или исправьте одно из них.`,
    ),
}
