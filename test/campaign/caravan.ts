/** A game with things, a deck, lists, bonds, budgets, summons, its own moments, moving turns and kept dice. */
export const CARAVAN = `
ruleset "Caravan" { language 1 }

choice element { fire "Fire", cold "Cold", acid "Acid" }
choice suit { cups "Cups", coins "Coins" }
choice colour { base "Base", skill "Skill" }
choice grade { miss, hit }
die boon "Boon" { blank, star, star star, moon }

option banned "Banned": several element = acid
stat might "Might" = 2
stat aim "Aim" = d6 { steps d4, d6, d8, d12 }
pool vigour "Vigour" from 0 to 10
stat trust "Trust" toward each character from -3 to 3
budget quick "Quick action" = 2 per round
field resists "Resists": several element
field favourite "Favourite": optional element
field knack "Knack": dice = 1d4
field hand "Hand": several pack { private }

deck pack "Pack" {
  2 to 4 of suit
  2 times fool "Fool" 9
}
thing clock "Clock" {
  field size "Segments" = 4
  pool filled "Filled" from 0 to size = 0 { looks like a clock }
  field signs "Signs": several element
  action tick "Tick" by gm { this gains 1 filled }
}
item alarm "Alarm": clock { size 6 }
thing crew "Crew" for party { pool heat "Heat" from 0 to 9 = 0 }
thing plot "Plot" {
  secret
  pool steps_taken "Progress" from 0 to 5 = 0
}

moment hurting(victim: character, amount) "Hurting" { victim loses amount vigour }
check attempt(many, more) "Attempt": grade {
  dice (many)d6 as base, (more)d6 as skill
  let sixes "Successes" = count die in dice where die is 6
  let banes "Banes" = count die in dice where die is 1 and die is base
  sixes >= 1 -> hit
  otherwise  -> miss
  passes when degree is hit
}

condition forward "Forward" { lasts until next attempt }
condition blessed "Blessed" { adds 1 to might }
condition bound "Bound" {
  lasts 1 round
  on expiry { self leaves }
}
trait hide "Hide" { on hurting of self { set amount to amount / 2 } }

template scout "Scout" { resists fire and cold }
template wolf "Wolf" {
  side foes
  action bite "Bite" on target { hurting(target, 3) }
}
template rat "Rat" {
  side foes
  action bite "Bite" on target { hurting(target, 1) }
}

turns { order each round by highest 1d6, actions per turn 1 }
card { bar vigour }

action try "Try" {
  let swing = actor rolls attempt(3, 2)
  ask actor push "Push?" {
    no "No"
    yes "Yes" { reroll each die in swing where die is not 6 and die is not 1 }
  }
  actor loses swing.banes vigour
}
action wander "Wander" { actor loses (actor rolls d66) / 30 vigour }
check omen "Omen": grade {
  dice 2 of boon
  dice.star > 1 -> hit
  otherwise     -> miss
  passes when degree is hit
}
action wish "Wish" { actor rolls omen }
action glance "Glance" {
  let look = actor rolls 1d6 + 3
  if highest of look is 6 { actor gains 1 aim }
}
action ward "Ward" {
  ask actor wards "Choose" at most 2 of element where not (actor.resists has wards)
  actor.resists gains wards
}
action shed "Shed" {
  input lost "What": several element = fire
  actor.resists loses lost
}
action help "Help" on target {
  costs 1 quick
  target gains 1 trust toward actor
  target becomes blessed from actor
  target becomes forward
  target goes next
}
action scorn "Scorn" on target { target is no longer blessed from actor }
action take "Take" {
  if (count of pack) is 0 { shuffle pack }
  needs (count of pack) > 0 else "No cards."
  actor draws from pack into hand
}
action lead "Lead" {
  ask actor led "Which?" 1 of actor.hand
  actor plays led
}
action tidy "Tidy" { shuffle pack }
action stir "Stir" {
  crew gains 1 heat
  scene gains clock "Trouble" with filled 1
}
action scheme "Scheme" { scene gains plot "Ambush" with steps_taken 2 }
action calm "Calm" {
  ask actor ended "Which?" 1 of clock in scene
  needs ended is not nothing else "No clocks."
  scene loses ended
}
action call "Call" {
  let pet = wolf joins actor.side
  pet becomes bound from actor
}

demo "The road" {
  given ann "Ann": scout with trust 2 toward bob, aim d8
  given bob "Bob": scout with hide
  given cat "Cat": wolf
  given dot "Dot": rat
  given scene with clock "Doom", filled 3, signs fire and cold
}
`
