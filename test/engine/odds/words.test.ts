import { describe, expect, it } from 'vitest'
import { actionText } from '../../../src/cli/odds-text'
import { percent } from '../../../src/messages/odds'
import { actionOdds } from '../../../src/views/gm/odds/action-odds'
import { game } from '../../dsl/game'
import { scene } from './generated'

const RULES = `
turns { order by might, actions per turn 1 }
choice element { fire "Fire", cold "Cold" }
choice suit { clubs "♣", hearts "♥" }
field resists "Resists": several element
field zone "Zone" = "Hall"
stat trust "Trust" toward each character from -3 to 3
stat aim "Aim" = d6 { steps d4, d6, d8 }
condition hold "Hold" { stacks }
thing clock "Clock" { pool filled "Filled" from 0 to 4 = 0 { looks like a clock } }
thing crew "Crew" for party { pool heat "Heat" from 0 to 9 = 0 }
kind gear "Gear" { pool uses "Uses" from 0 to 3 }
item torch "Torch": gear
template scout "Scout" { torch }
template wolf "Wolf"
deck pack "Pack" { 1 to 13 of suit }
deck omens "Omens" { sun "Sun", moon "Moon" }
field hand "Hand": several pack
field omen "Omen": optional omens
check try "Try": grade {
  dice 2d2
  let twos "Twos" = count die in dice where die is 2
  twos > 0 -> hit
  otherwise -> miss
  passes when degree is hit
}
`

function viewOf(body, language = 'en', heading = 'on target', targets = ['name=Bob']) {
  const ruleset = game(`${RULES}\naction go "Go" ${heading} {\ncosts 1 action\n${body}\n}`)
  const flags = { actor: ['scout name=Ann'], target: targets, other: ['name=Cat', 'name=Dan'] }
  return actionOdds(ruleset, { ...scene(ruleset, 'go', flags), language })
}

const linesOf = ({ fates }) =>
  fates.flatMap(({ name, values, events }) => [
    ...values.map(({ label, now, mean }) => `${name} | ${label} | ${now} → ${Number((now + mean).toFixed(2))}`),
    ...events.map(({ label, chance }) => `${name} | ${label} | ${percent(chance, 'en')}`),
  ])

const onHeads = (body) => `if (actor rolls 1d2) is 1 {\n${body}\n}`

describe('the odds name', () => {
  // prettier-ignore
  it.each([
    ['crew gains 2 heat', ['Scene | Crew, Heat | 0 → 1'], ['Сцена | Crew, Heat | 0 → 1']],
    ['scene gains clock "Doom"', ['Scene | “Doom” appears | 50%'], ['Сцена | появляется «Doom» | 50%']],
    ['target.resists gains fire', ['Bob | Resists: gains Fire | 50%'], ['Bob | Resists: добавляется Fire | 50%']],
    ['set target.zone to "Yard"', ['Bob | Zone becomes Yard | 50%'], ['Bob | Zone: теперь Yard | 50%']],
    ['target gains 2 trust toward actor', ['Bob | Trust toward Ann | 0 → 1'], ['Bob | Trust → Ann | 0 → 1']],
    ['target gains 1 aim', ['Bob | Aim becomes d8 | 50%'], ['Bob | Aim: теперь d8 | 50%']],
    ['target gains 3 hold', ['Bob | Hold ×3 | 50%'], ['Bob | Hold ×3 | 50%']],
    ['for each gear in actor { gear loses 2 uses }', ['Ann | Torch, Uses | 3 → 2'], ['Ann | Torch, Uses | 3 → 2']],
    [
      'actor draws 2 from pack into hand',
      ['Ann | Hand: gains 2 cards | 50%', 'Scene | Pack, cards left | 26 → 25'],
      ['Ann | Hand: добавляется 2 карты | 50%', 'Сцена | Pack, осталось карт | 26 → 25'],
    ],
    [
      'actor draws from omens into omen',
      ['Ann | Omen becomes Sun | 25%', 'Ann | Omen becomes Moon | 25%', 'Scene | Omens, cards left | 2 → 1.5'],
      ['Ann | Omen: теперь Sun | 25%', 'Ann | Omen: теперь Moon | 25%', 'Сцена | Omens, осталось карт | 2 → 1.5'],
    ],
    ['target leaves', ['Bob | leaves the encounter | 50%'], ['Bob | выходит из боя | 50%']],
    ['target goes last', ['Scene | Bob moves behind Dan | 50%'], ['Сцена | Bob ходит позже, чем Dan | 50%']],
    ['actor ends the turn', ['Scene | the turn passes to Bob | 50%'], ['Сцена | ход получает: Bob | 50%']],
  ])('what comes of “%s”', (body, en, ru) => {
    expect(['en', 'ru'].map((language) => linesOf(viewOf(onHeads(body), language)))).toEqual([en, ru])
    expect(viewOf(onHeads(body)).headline[0].text).not.toBe('Nothing changes')
  })

  it('who is brought in, and how many', () => {
    expect(linesOf(viewOf('repeat (actor rolls 1d2) times { wolf joins foes }'))).toEqual([
      'Scene | Wolf joins “Foes” | 50%',
      'Scene | Wolf ×2 joins “Foes” | 50%',
    ])
  })

  it('what several targets do to one clock, which cannot be worked out one by one', () => {
    const body = 'for each one in targets { if (one rolls 1d2) is 1 { crew gains 1 heat } }'
    const { fates } = viewOf(body, 'en', 'on targets', ['name=Bob', 'name=Eve'])
    expect(fates).toMatchObject([{ name: 'Scene', values: [{ rises: 0.75, mean: 1 }] }])
  })

  it('the numbers and picks that they assume', () => {
    const body = `ask actor price "How much?": number from 1 to 3
      ask actor ward "Which?" 1 of element
      actor loses price vigour
      actor.resists gains ward`
    expect(viewOf(body).assumptions).toEqual([
      'How much? — the allowed number that is nearest to 0',
      'Which? — the first on offer',
    ])
  })

  it('a check’s readings', () => {
    const lines = actionText(viewOf('actor rolls try'), 'en').map((line) => line.replace(/[ █]+/g, ' ').trim())
    expect(lines.slice(3, 7)).toEqual(['Twos, mean 1', '0 25%', '1 50%', '2 25%'])
  })

  it('nothing small in the line under an action, while there is something else', () => {
    const { headline } = viewOf(`for each gear in actor { gear loses 1 uses }\n${onHeads('target loses 1 vigour')}`)
    expect(headline).toMatchObject([{ who: 'Bob', text: 'chance to lose Vigour' }])
  })
})
