/** A small game that uses things, cards, lists, kept dice and several budgets. */
export const HEIST = `ruleset "Heist" { language 1 }

side party "Party" for players
side foes "Foes"

choice result { miss "miss", hit "hit" }
choice colour { base "Base", skill "Skill", gear "Gear" }
choice element { fire "Fire", cold "Cold", acid "Acid" }
choice suit { clubs "♣", diamonds "♦", hearts "♥", spades "♠" }

deck pack "Pack" {
  2 to 10 of suit
  jack "J" 11 of suit, queen "Q" 12 of suit, king "K" 13 of suit, ace "A" 14 of suit
  2 times joker "Joker" 15
}
die boon "Boon" { blank, star, star star, moon }
die bane "Bane" { 2 times blank, cloud }

pool vigour "Vigour" from 0 to 10
pool healing "Healing" from 0 to 4 = 0 { looks like a clock }
pool mana "Mana" from 0 to 5
stat aim "Aim" = d6 { steps d4, d6, d8, d12 }
stat trust "Trust" toward each character from -3 to 3
field zone "Zone" = "Hall"
field resists "Resists": several element
field dealt "Card": optional pack
field hand "Hand": several pack { private }
budget quick "Quick action" = 1 per turn
budget reaction "Reaction" = 1 per round

card { bar vigour, bar healing, show aim, zone, hand }
turns { order each round by highest dealt, actions per turn 1 }
trigger deal on round start { for each who in everyone { who draws from pack into dealt } }

thing clock "Clock" {
  field size "Segments" = 4
  pool filled "Filled" from 0 to size = 0 { looks like a clock }
  action tick "Tick" by gm { this gains 1 filled }
}
item alarm "Alarm": clock { size 6 }
thing crew "Crew" for party { pool heat "Heat" from 0 to 9 = 0 }
thing plot "Plot" for scene {
  secret
  pool progress "Progress" from 0 to 8 = 0 { looks like a clock }
}
thing omen "Omen" { secret }

check attempt(base, skill, gear) "Attempt": result {
  dice (base)d6 as base, (skill)d6 as skill, (gear)d6 as gear
  let sixes "Successes" = count die in dice where die is 6
  sixes >= 1 -> hit
  otherwise  -> miss
  passes when degree is hit
}
check signs "Signs": result {
  dice 2 of boon + bane
  dice.star - dice.cloud > 0 -> hit
  otherwise -> miss
  passes when degree is hit
}

action try "Try" {
  costs 1 action
  let swing = actor rolls attempt(5, 3, 2)
  ask actor push "Push?" {
    no "No"
    yes "Yes" { reroll each die in swing where die is not 6 and die is not 1 }
  }
}
action read "Read the signs" { actor rolls signs }
action take "Take a card" { actor draws from pack into hand }
action lead "Lead" {
  ask actor led "Which card?" 1 of actor.hand
  actor plays led
}
action ward "Ward" {
  costs 1 quick, 2 mana
  ask actor wards "Choose two" 2 of element
  actor.resists gains wards
}
action pay "Pay" {
  ask actor price "How much?": number from 1 to actor.vigour
  actor loses price vigour
}
action wind "Wind" {
  ask actor which "Which clock?" 1 of clock in scene
  which gains 1 filled
}
action call "Call a wolf" { wolf joins actor.side }
action pass "Pass to" on target {
  target goes next
  actor ends the turn
}

template thief "Thief" { side party }
template wolf "Wolf" {
  side foes
  action bite "Bite" on target {
    costs 1 action
    target loses 2 vigour
  }
}

demo "The vault" {
  given ann "Ann": thief
  given bob "Bob": thief
  given rex "Rex": wolf
}
`
