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
  noParty: text(
    'Add the players’ characters first: a fight is made fair for them.',
    'Сначала добавьте персонажей игроков: бой подбирается под них.',
  ),
  noFoes: text('The bestiary has no such foe to try.', 'В бестиарии нет подходящих противников.'),
  anybodyOf: (side: Localised): Localised => text(`${side.en}: anybody`, `${side.ru}: хоть кто-то`),
  nobodyLeft: text('Nobody left standing', 'Никто не устоял'),
  undecided: (rounds: number): Localised => text(`Undecided after ${rounds} rounds`, `Без исхода за ${rounds} раундов`),
}

export const forecastCliMessages = {
  command: text('play a fight many times, and say how it ends', 'сыграть бой много раз и показать, чем он кончается'),
  side: text('a combatant and their side; give it once for each', 'боец и его сторона; укажите для каждого'),
  first: text('this side goes first, whatever is rolled', 'эта сторона ходит первой, что бы ни выпало'),
  fights: text('how many fights (default: 10000)', 'сколько боёв (по умолчанию 10000)'),
  howMany: (most: number): Localised =>
    text(`--fights takes a whole number from 1 to ${most}.`, `В --fights нужно целое число от 1 до ${most}.`),
  fought: (count: number): Localised => text(`Fights: ${count}`, `Боёв: ${count}`),
  wins: text('Who wins', 'Кто победит'),
  falls: text('Goes down', 'Выбывает'),
  deaths: text('Dies', 'Погибает'),
  rounds: (mean: string): Localised => text(`Rounds, on average: ${mean}`, `Раундов в среднем: ${mean}`),
}
