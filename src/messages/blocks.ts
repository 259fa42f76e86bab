import { text, type Localised } from './text'

const LONGEST_QUOTE = 90

/** Enough of some words to know them by. */
export const clipped = (words: string): string =>
  words.length > LONGEST_QUOTE ? `${words.slice(0, LONGEST_QUOTE).trimEnd()}…` : words

/** Stat blocks, and the patterns that read them. */
export const blockMessages = {
  badPattern: (most: number): Localised =>
    text(
      `This pattern cannot be read. It takes 1 to ${most} pieces: words, one|another, [optional words], {a_name}, # for a number, and … for any words. Square brackets do not nest.`,
      `Этот образец не прочитать. В нём от 1 до ${most} частей: слова, одно|другое, [необязательные слова], {имя_значения}, # вместо числа и … вместо любых слов. Квадратные скобки не вкладываются.`,
    ),
  notABlank: (name: string): Localised =>
    text(
      `“${name}” cannot be read from a blank. Give it its value after the pattern, as in: "Ranged" -> ${name}.`,
      `«${name}» нельзя прочитать из пропуска. Задайте значение после образца, например: "Дальнобойная" -> ${name}.`,
    ),
  noOpening: text(
    'A reader has to say how a block starts, as in: opening "{name} Health {health}".',
    'В разборе должно быть сказано, с чего начинается блок, например: зачин "{имя} Здоровье {здоровье}".',
  ),
  noBlocks: text(
    'No stat block of this game was found in the text.',
    'В тексте не нашлось ни одного блока характеристик этой игры.',
  ),
  noReader: text(
    'These rules do not say how a stat block reads. Add a “reader” to them.',
    'В правилах не сказано, как читать блоки характеристик. Добавьте в них «разбор».',
  ),
  tooMany: (most: number): Localised =>
    text(
      `One import takes at most ${most} stat blocks. Split the text.`,
      `За один раз можно внести не больше ${most} блоков. Разделите текст.`,
    ),
  leftOut: (why: Localised): Localised => text(`Left out. ${why.en}`, `Пропущено. ${why.ru}`),
  lacks: (stats: Localised): Localised =>
    text(
      `Not found, so left at the usual value: ${stats.en}.`,
      `Не найдено, поэтому оставлено обычное значение: ${stats.ru}.`,
    ),
  above: (words: string): Localised =>
    text(
      `Above the first block, and left out: “${clipped(words)}”`,
      `Стоит выше первого блока и пропущено: «${clipped(words)}»`,
    ),
  keptAsText: (words: string, item: string | null): Localised =>
    text(
      `${item ? `${item} is read in part. ` : ''}Kept as text: “${clipped(words)}”`,
      `${item ? `«${item}» разобрано не целиком. ` : ''}Оставлено текстом: «${clipped(words)}»`,
    ),
}
