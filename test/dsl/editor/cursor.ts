import { Library } from '../../../src/dsl/editor/library'
import { addOnFile } from '../../../src/dsl/layers'
import { uniformText } from '../../../src/dsl/load'
import { readGame } from '../game'

export const SHEET = `ruleset "Brawl" { language 1 }
stat might "Might" = 2
pool vigour "Vigour" from 0 to 10
# Ruling: it wears off quickly.
condition dazed "Dazed" {
  about "Sees stars."
  cannot duck
}
trait burly "Burly"
kind gear "Gear" { field damage "Damage": dice = 1d4 }
item fist "Fist": gear
slot hand "In hand": gear = fist
template sailor "Sailor"
choice grade { miss "a miss", hit "a hit" }
check contest(goal) "Contest": grade {
  dice 2d6
  against goal
  roll >= goal -> hit
  otherwise    -> miss
  passes when degree >= hit
}
formula held_by(who: character) = who.hand
input extra "Extra" = 0
action punch "Punch" on target {
  input extra
  ask target defence "How?" {
    brace "Brace"
    flee "Flee"
  }
}
translation ru {
  "Dazed" = "Оглушён"
  "Sees stars." = "Видит звёзды."
}
`

/** The text, with the cursor where `‸` is, as a file beside the sheet or as an add-on over it. */
export function at(marked: string, { addOn = false } = {}): [Library, string, number] {
  const text = marked.replace('‸', '')
  const file = addOn ? addOnFile('mine', 'my.rules', text) : { name: 'my.rules', text }
  return [new Library([{ name: 'sheet.rules', text: SHEET }, file]), file.name, marked.indexOf('‸')]
}

export const inAction = (lines: string) => `action kick "Kick" on target {\n  ${lines}\n}\n`

export const libraryOf = (folder: string) =>
  new Library(readGame(folder).files.map((file) => ({ ...file, text: uniformText(file.text) })))
