import { text, type Localised } from './text'

export const forecastMessages = {
  usualTactic: (action: Localised): Localised =>
    text(
      `The rules state no tactics, so everybody takes “${action.en}” against a random foe who is still standing`,
      `В правилах нет тактик, поэтому каждый выбирает действие «${action.ru}» и случайного противника из тех, кто ещё на ногах`,
    ),
  noTactics: text(
    'These rules do not say how to fight: they have no tactic, and no action on a target that costs an action. Add a “tactic” to them.',
    'В правилах не сказано, как вести бой: нет ни тактики, ни действия по цели, которое стоит действия. Добавьте в них «тактику».',
  ),
  oneSide: text(
    'A forecast needs somebody standing on two sides. Add characters to the other side.',
    'Для прогноза нужны стоящие на ногах бойцы двух сторон. Добавьте персонажей другой стороне.',
  ),
  nobodyLeft: text('Nobody left standing', 'Никто не устоял'),
  undecided: (rounds: number): Localised => text(`Undecided after ${rounds} rounds`, `Без исхода за ${rounds} раундов`),
}
