import { text, type Localised } from './text'

export const sweepMessages = {
  form: (typed: string): Localised =>
    text(
      `“${typed}” does not say what to vary. Write it as actor.might=1..5, target.vigour=10..50/10, with.bonus=-2..2 or option.gritty=no,yes.`,
      `Из «${typed}» не понять, что менять. Пишите так: actor.мощь=1..5, target.силы=10..50/10, with.бонус=-2..2 или option.сурово=нет,да.`,
    ),
  range: (typed: string): Localised =>
    text(
      `“${typed}” is no range. A range goes up in whole steps, as 20..80 or 20..80/10 does.`,
      `«${typed}» — не диапазон. Он идёт вверх целыми шагами, как 20..80 или 20..80/10.`,
    ),
  tooMany: (most: number): Localised =>
    text(
      `At most ${most} values can be tried at once. Take longer steps.`,
      `За раз можно перебрать не больше ${most} значений. Увеличьте шаг.`,
    ),
  nobody: (role: string): Localised => text(`There is no “${role}” in this scene.`, `В этой сцене нет «${role}».`),
  passes: (check: string): Localised => text(`${check} passes`, `${check}: успех`),
  mean: (what: string): Localised => text(`${what}, mean change`, `${what}: среднее изменение`),
  refused: text('Refused', 'Отказ'),
  command: text(
    'Show how the odds of an action change with a stat, an input or an option',
    'Показать, как шансы действия зависят от параметра, ввода или настройки',
  ),
  vary: text('What to vary, such as actor.dex=20..80/10', 'Что менять, например actor.dex=20..80/10'),
}
