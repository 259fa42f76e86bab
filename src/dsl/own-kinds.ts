/** The things that a GM can make up in any game. No rule can name them, since no name has a dot. */
export const OWN_KINDS = { goods: 'own.goods', money: 'own.money', clock: 'own.clock', alarm: 'own.alarm' } as const

export const isOwnKind = (kind: string): boolean => kind.startsWith('own.')

/** They are counted, and two of one name are one pile. */
export const isCounted = (kind: string): boolean => kind === OWN_KINDS.goods || kind === OWN_KINDS.money

export const OWN_KINDS_TEXT = `
ruleset "Own" { language 1 }
thing goods "Thing" { pool amount "How many" from 0 = 1 }
thing money "Money" { pool amount "How many" from 0 = 0 }
thing clock "Clock" {
  field size "Segments" = 4
  pool filled "Filled" from 0 to size = 0 { looks like a clock }
}
thing alarm "Alarm" { pool due "Due" from 0 = 0 { hidden } }
translation ru {
  "Own" = "Своё"
  "Thing" = "Вещь"
  "Money" = "Деньги"
  "How many" = "Сколько"
  "Clock" = "Часы"
  "Segments" = "Делений"
  "Filled" = "Заполнено"
  "Alarm" = "Таймер"
  "Due" = "Срок"
}
`
