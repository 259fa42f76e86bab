import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { mersenne } from 'pure-rand/generator/mersenne'
import type { Command } from '../../src/campaign/command'
import type { Game } from './game'

function randomSource(game: Game, seed: number) {
  const generator = mersenne(seed)
  const upTo = (most: number) => uniformInt(generator, 0, most)
  const oneOf = <Item>(items: readonly Item[]) => items[upTo(items.length - 1)]!
  // Striking out what set the game up would leave nobody to play.
  const setUp = game.entries.length
  const { actions, marks, templates, items } = game.context.ruleset

  function randomCommand(): Command {
    const { world } = game.campaign.state
    const cast = [...world.characters.values()].filter(({ gone }) => !gone).map(({ id }) => id)
    const [who, other] = [oneOf(cast), oneOf(cast)]
    const action = oneOf([...actions.values()])
    const inputs = action.inputs.flatMap(({ id, type }): [string, string][] =>
      type.kind === 'dice' ? [[id, '1d4']] : type.kind === 'pair' ? [[id, '1/1d8']] : [],
    )
    const intent = {
      action: action.id,
      actors: [who],
      targets: action.on === 'nobody' ? [] : [other],
      inputs,
      override: true,
      realDice: false,
    }
    const side = cast.filter((id) => world.characters.get(id)!.side === world.characters.get(who)!.side)
    const act: Command = { kind: 'act', ...intent }
    return oneOf<Command>([
      ...Array<Command>(8).fill(act),
      {
        kind: 'mob',
        ...intent,
        actors: side,
        targets: intent.targets.length > 0 ? side.map(() => other) : [],
        wholeTurns: upTo(1) === 0,
      },
      { kind: 'endTurn', who: null },
      { kind: 'endTurn', who },
      { kind: 'delay', who: world.encounter?.turn ?? who, after: other },
      world.encounter
        ? upTo(3) === 0
          ? { kind: 'endEncounter' }
          : { kind: oneOf(['join', 'leave']), who }
        : { kind: 'startEncounter', cast },
      { kind: 'passTime', amount: '1', unit: 'hour' },
      cast.length > 8 ? { kind: 'remove', who } : { kind: 'add', template: oneOf([...templates.keys()]), count: 1 },
      {
        kind: 'edit',
        who,
        edit: { kind: 'gain', id: oneOf([...marks.keys()]), note: 'why', lasts: { amount: '2', unit: 'round' } },
      },
      { kind: 'edit', who, edit: { kind: 'lose', key: oneOf([...marks.keys()]) } },
      items.size > 0 ? { kind: 'edit', who, edit: { kind: 'addItem', id: oneOf([...items.keys()]) } } : act,
      { kind: 'strike', entry: Math.max(setUp + 1, game.entries.length - upTo(10)) },
    ])
  }

  return { oneOf, randomCommand }
}

/** Gives a function that makes a random command for the game as it then stands. */
export const randomCommands = (game: Game, seed: number) => randomSource(game, seed).randomCommand

/** Gives a function that plays one random command, with random answers, and tells whether it was logged. */
export function randomPlay(game: Game, seed: number) {
  const { oneOf, randomCommand } = randomSource(game, seed)
  return (dress: (command: Command) => Command = (command) => command) => {
    const before = game.entries.length
    const begun = game.try(dress(randomCommand()))
    if (!begun.ok && begun.reason.en.includes('went wrong')) throw new Error(begun.reason.en)

    while (game.campaign.waiting.length > 0) {
      const { id, question } = game.board.waiting[0]!
      const reply =
        question?.kind === 'choice' ? oneOf(question.answers).id : question?.kind === 'text' ? 'words' : null
      game.do({ kind: 'answer', waiting: id, question: question?.identity ?? null, reply })
    }
    return game.entries.length > before
  }
}
