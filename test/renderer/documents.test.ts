import fc from 'fast-check'
import { expect, it } from 'vitest'
import { draftsOf, isInConflict, restored, typedOver, withDisk } from '../../src/renderer/workshop/documents'

const disk = (text: string | null) => (text === null ? [] : [{ file: 'a.rules', text }])
const opened = (text: string) => restored({ shipped: false, files: disk(text), drafts: [] })

it('follows the disk while nothing is typed', () => {
  expect(withDisk(opened('one'), disk('two'))).toEqual(opened('two'))
  expect(withDisk(opened('one'), disk(null))).toEqual([])
})

it.each([
  ['one', false],
  ['mine', false],
  ['theirs', true],
  [null, true],
])('keeps typed text when the disk has %j, at once or after a restart', (text, conflict) => {
  const typed = opened('one').map((doc) => typedOver(doc, 'mine'))
  for (const [doc] of [
    withDisk(typed, disk(text)),
    restored({ shipped: false, files: disk(text), drafts: draftsOf(typed) }),
  ])
    expect([doc!.text, isInConflict(doc!)]).toEqual(['mine', conflict])
})

it('never drops unsaved text, and never holds it against a file that the user has not seen without saying so', () => {
  const words = fc.constantFrom('a', 'b', 'c')
  const step = fc.oneof(fc.record({ type: words }), fc.record({ save: fc.option(words) }))
  fc.assert(
    fc.property(fc.array(step), (steps) => {
      let docs = opened('a')
      let seen: string | null = 'a'
      for (const each of steps) {
        const unsaved = draftsOf(docs)[0]?.text
        docs = 'type' in each ? docs.map((doc) => typedOver(doc, each.type)) : withDisk(docs, disk(each.save))
        const [doc] = docs
        if ('save' in each && unsaved !== undefined) expect(doc!.text).toBe(unsaved)
        if (!doc) continue
        if (doc.text === doc.saved) seen = doc.saved
        expect(isInConflict(doc)).toBe(seen !== doc.saved)
      }
    }),
    { seed: 6, numRuns: 300 },
  )
})
