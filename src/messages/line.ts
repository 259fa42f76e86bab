import { text, type Localised } from './text'

/** The board's command line. */
export const lineMessages = {
  sorts: {
    character: text('character', 'персонаж'),
    action: text('action', 'действие'),
    template: text('add', 'добавить'),
    condition: text('condition', 'состояние'),
    input: text('input', 'ввод'),
    value: text('value', 'значение'),
  },
  ambiguous: (typed: string, names: string[]): Localised =>
    text(
      `“${typed}” could be ${names.join(', ')}. Type more of the name.`,
      `«${typed}» может означать: ${names.join(', ')}. Допишите имя.`,
    ),
  notUnderstood: (word: string): Localised =>
    text(
      `“${word}” is not understood here. Type dice; or who, an action and a target; or a template and x3 to add three.`,
      `«${word}» здесь непонятно. Введите кости; или кто, действие и цель; или шаблон и х3, чтобы добавить троих.`,
    ),
  nobodyOnSide: (side: Localised): Localised =>
    text(`“${side.en}” has nobody on the scene.`, `На стороне «${side.ru}» сейчас никого нет.`),
  noteAfter: (question: Localised): Localised =>
    text(
      `${question.en} Type the answer at the end of this line.`,
      `${question.ru} Допишите ответ в конце этой строки.`,
    ),
  whatNext: text(
    'Add an action, +condition or stat=value. To add one more of a kind, write x1.',
    'Допишите действие, +состояние или параметр=значение. Чтобы добавить ещё одного такого, напишите х1.',
  ),
  noInput: (word: string, known: string[]): Localised =>
    text(
      `This action has no free input called “${word}”. It takes: ${known.join(', ') || '—'}.`,
      `У этого действия нет свободного ввода «${word}». Есть: ${known.join(', ') || '—'}.`,
    ),
}
