import { text, type Language, type Localised } from '../messages/text'
import type { RuleFile } from './layers'
import { LANGUAGE_VERSION } from './limits'

/** Any words, as a title in a rule file. */
const quoted = (words: string): string =>
  `"${words.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').replace(/["{}\\]/g, '\\$&')}"`

const game = (title: string): Localised =>
  text(
    `ruleset ${title} { language ${LANGUAGE_VERSION} }

stat skill "Skill" from 0 to 5 = 1
stat max_health "Full Health" from 1 = 10
pool health "Health" from 0 to max_health
condition down "Down" { skips turns }
turns { actions per turn 1 }
card {
  bar health
  quick damage harm
  quick healing heal
}

template hero "Hero" { skill 2 }
template bandit "Bandit" { side foes, max_health 6 }

# Change the 8, and watch the odds move.
action attack "Attack" on target {
  costs 1 action
  if (actor rolls 2d6 + actor.skill for "Attack") >= 8 {
    target loses (actor rolls 1d6 for "Damage") health
    if target.health is 0 { target becomes down }
  } else { say "{actor} misses." }
}

action harm "Damage" by gm on target {
  input amount "Amount" = 1
  target loses amount health
  if target.health is 0 { target becomes down }
}

action heal "Healing" by gm on target {
  input amount "Amount" = 1
  target gains amount health
  if target.health > 0 { target is no longer down }
}

demo "Ambush" {
  given robin "Robin": hero
  given rook "Rook": bandit
}

example "A hit takes Health" {
  given robin: hero
  given rook: bandit
  when robin does attack on rook rolling 12, 4
  then rook: health 2
}
`,
    `игра ${title} написано на ru { язык ${LANGUAGE_VERSION} }

сторона герои "Герои" для игроков
сторона враги "Враги"
параметр умение "Умение" от 0 до 5 = 1
параметр макс_здоровье "Полное Здоровье" от 1 = 10
запас здоровье "Здоровье" от 0 до макс_здоровье
состояние повержен "Повержен" { пропускает ходы }
ходы { действий за ход 1 }
карточка {
  шкала здоровье
  быстрый урон ранить
  быстрое лечение лечить
}

шаблон герой "Герой" { умение 2 }
шаблон разбойник "Разбойник" { сторона враги, макс_здоровье 6 }

# Замените 8 другим числом и посмотрите, как изменятся шансы.
действие атака "Атака" по цели {
  стоит 1 действие
  если (исполнитель бросает 2д6 + исполнитель.умение на "Атака") >= 8 {
    цель теряет (исполнитель бросает 1д6 на "Урон") здоровье
    если цель.здоровье = 0 { цель становится повержен }
  } иначе { сказать "{исполнитель} промахивается." }
}

действие ранить "Урон" от мастера по цели {
  ввод величина "Сколько" = 1
  цель теряет величина здоровье
  если цель.здоровье = 0 { цель становится повержен }
}

действие лечить "Лечение" от мастера по цели {
  ввод величина "Сколько" = 1
  цель получает величина здоровье
  если цель.здоровье > 0 { цель больше не повержен }
}

демо "Засада" {
  дано иван "Иван": герой
  дано грач "Грач": разбойник
}

пример "Попадание отнимает Здоровье" {
  дано иван: герой
  дано грач: разбойник
  когда иван делает атака по грач выбросив 12, 4
  тогда грач: здоровье 2
}
`,
  )

const ADD_ON_ADVICE = text(
  `# A declaration written here is added to the game. One of three words may stand before it:
#   change stat might = 3            changes what you state, and keeps the rest
#   replace action strike "…" { … }  puts a new one in the old one's place
#   remove action strike             takes it out
`,
  `# Объявление, написанное здесь, добавляется к игре. Перед ним может стоять одно из трёх слов:
#   изменить параметр сила = 3        меняет указанное, а остальное оставляет
#   заменить действие удар "…" { … }  ставит новое на место старого
#   убрать действие удар              убирает совсем
`,
)

const GAME_FILE = text('game.rules', 'игра.rules')
const ADD_ON_FILE = text('add-on.rules', 'дополнение.rules')

/** A whole game that can be played at once, small enough to be read at a glance. */
export const starterFiles = (language: Language, title: string): RuleFile[] => [
  { name: GAME_FILE[language], text: game(quoted(title))[language] },
]

/** The one declaration that makes a folder an add-on for the game in the folder called `gameId`. */
export function addOnHeading(language: Language, title: string, gameId: string): string {
  const [name, folder] = [quoted(title), quoted(gameId)]
  return text(
    `ruleset ${name} {\n  language ${LANGUAGE_VERSION}\n  written in en\n  extends ${folder}\n}\n`,
    `игра ${name} {\n  язык ${LANGUAGE_VERSION}\n  написано на ru\n  дополняет ${folder}\n}\n`,
  )[language]
}

/** An add-on that changes nothing yet. Its file is named as it is in its own folder. */
export const starterAddOn = (language: Language, title: string, gameId: string): RuleFile[] => [
  { name: ADD_ON_FILE[language], text: `${addOnHeading(language, title, gameId)}\n${ADD_ON_ADVICE[language]}` },
]
