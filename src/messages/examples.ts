import { text, verbatim, type Localised } from './text'

/** Why an example in a rule file does not hold. */
export const exampleMessages = {
  failed: (title: Localised, reason: Localised): Localised =>
    text(`“${title.en}” fails. ${reason.en}`, `«${title.ru}» не выполняется. ${reason.ru}`),
  expected: (wording: string, found: Localised | null): Localised =>
    text(
      `Expected “${wording}”, but ${found ? `found ${found.en}` : 'it is not so'}.`,
      `Ожидалось «${wording}», ${found ? `а получилось: ${found.ru}` : 'но это не так'}.`,
    ),
  otherChance: (wording: string, expected: string, found: string): Localised =>
    text(
      `The chance that “${wording}” is ${found}, not ${expected}.`,
      `Шанс, что «${wording}», равен ${found.replace('.', ',')}, а не ${expected}.`,
    ),
  tooLargeForOdds: text(
    'It can go too many ways for exact odds. Give its first rolls after “rolling”, or try a smaller case.',
    'Исходов слишком много для точного расчёта. Задайте первые броски после «выбросив» или возьмите случай попроще.',
  ),
  list: (values: string[]): Localised => (values.length > 0 ? verbatim(values.join(', ')) : text('none', 'ничего')),
  wasRefused: (reason: Localised): Localised => text(`It was refused: ${reason.en}`, `Получен отказ: ${reason.ru}`),
  wasNotRefused: text('It was expected to be refused, but was allowed.', 'Ожидался отказ, но его не было.'),
  answerUnused: (question: string, answer: string): Localised =>
    text(
      `The answer “${answer}” to “${question}” was never on offer.`,
      `Ответ «${answer}» на вопрос «${question}» ни разу не предлагался.`,
    ),
}
