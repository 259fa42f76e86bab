import { ForumGm } from './by-post'
import { expect, test } from './console'

const MOST_INPUTS = 20
const FOR_PLAYER = /за игрока бросил мастер/

type Roll = [dice: string, total: number, note: string]

/** A player's post, with its rolls as dm.am writes them. */
function postOf(story: string, rolls: Roll[]) {
  const faces = (total: number) => [0, 1, 2].map((die) => Math.floor((total + die) / 3)).join(' + ')
  const lines = rolls.map(
    ([dice, total, note], place) =>
      `${place + 1}) ${dice}: ${dice === '3D6' ? `(${faces(total)}) = ` : ''}${total} # ${note}`,
  )
  return [story, '', ...lines].join('\n')
}

function expectFewInputs({ rounds }: ForumGm) {
  const counts = rounds.map(({ inputs }) => inputs.length)
  test.info().annotations.push({ type: 'inputs a round', description: counts.join(', ') })
  expect(Math.max(...counts), rounds.map(({ inputs }) => inputs.join(' ')).join('\n')).toBeLessThanOrEqual(MOST_INPUTS)
}

const AT = { Бармен: 'бармена', Вышибала: 'вышибалу', Барабанщик: 'барабанщика', Танцовщица: 'танцовщицу' }
const FOES = Object.keys(AT) as (keyof typeof AT)[]
const PLAYERS = ['Марта', 'Падре', 'Диего', 'Кейт']
/** The order in which the posts come. Диего is away in the third round and the fifth. */
const ORDERS = [
  ['Кейт', 'Диего', 'Марта', 'Падре'],
  ['Падре', 'Кейт', 'Марта', 'Диего'],
  ['Кейт', 'Падре', 'Марта'],
  ['Марта', 'Диего', 'Падре', 'Кейт'],
  ['Падре', 'Марта', 'Кейт'],
]

test('five rounds of From Dusk Till Dawn by post take the right rolls, and keep a secret @long', async ({ gm }) => {
  test.slow()
  const forum = new ForumGm(gm)
  await forum.openDemo('От заката до рассвета')
  await forum.prepare('человек х1')
  await gm.select('Человек')
  await gm.tab('Лист')
  await gm.fill('Имя', 'Кейт')
  await gm.tab('Действия')
  // With so many lives nobody falls, whatever the foes roll.
  await forum.prepare(...[...PLAYERS, ...FOES].map((name) => `${name} max_lives=15`))
  // He goes for Диего, and seldom misses, so that an absent player has to defend.
  await forum.prepare('барабанщик dexterity=5')
  await gm.select('Диего')
  await forum.main.getByRole('combobox', { name: 'В руках' }).selectOption('pistol')
  await gm.log.focus()
  await gm.page.keyboard.press('g')
  await forum.prepare('кейт +заражение')
  await gm.button(/^Снова в открытую/).click()
  await expect(gm.card('Кейт')).toContainText('Заражение')

  /** What each attack was posted for, as “action, total, note”. */
  const attacks: string[] = []
  /** For each round and player, the defences and the endurances that answer that round's attacks. */
  const guards = ORDERS.map(() => new Map<string, Record<string, Roll[]>>())
  let called = 0

  /** Марта waits to be told what she must roll. Her defence always fails, so that each endurance is needed. */
  function answer(round: number): Roll[] {
    const times = Array.from({ length: called }, (_, index) => index)
    const Защита = times.map((): Roll => ['3D6', 16, 'защита'])
    const Выносливость = times.map((index): Roll => ['3D6', index === 0 ? 12 + round : 5 + round, 'выносливость'])
    guards[round]!.set('Марта', { Защита, Выносливость })
    return times.flatMap((index) => [Защита[index]!, Выносливость[index]!])
  }

  function inAdvance(name: string, round: number): Roll[] {
    // A critical defence stops any bite, so the players have no honest way to learn that Кейт is infected.
    const [first, second] = name === 'Кейт' ? [3 + (round % 2), 4 - (round % 2)] : [16, 5 + round]
    const Защита: Roll[] = [
      ['3D6', first, 'защита'],
      ['3D6', second, 'уворачиваюсь'],
    ]
    const Выносливость: Roll[] = [
      ['3D6', 11 + round, 'выносливость'],
      ['3D6', 6 + round, 'терплю'],
    ]
    guards[round]!.set(name, { Защита, Выносливость })
    return [Защита[0]!, Выносливость[0]!, Защита[1]!, Выносливость[1]!]
  }

  for (const [round, order] of ORDERS.entries()) {
    for (const [place, name] of order.entries()) {
      if (round === 2 && place === 1) await forum.restart()
      const seat = PLAYERS.indexOf(name)
      const blows = [7 + ((round + seat) % 3), 14 + (round % 2)].map((total, index) => {
        const foe = FOES[(round + seat + index) % FOES.length]!
        return { foe, total, note: `бью ${AT[foe]}` }
      })
      const [first, second] = blows.map(({ total, note }): Roll => ['3D6', total, note])
      const owed = name === 'Марта' && [1, 2].includes(round) ? answer(round - 1) : []
      const ahead = name === 'Марта' && round < 2 ? [] : inAdvance(name, round)
      const rolls = [first!, ...owed, ...ahead.slice(0, 2), second!, ...ahead.slice(2)]
      await forum.paste(name, postOf(`${name} не отступает. Ночь, час ${round + 1}-й.`, rolls))
      for (const { foe, total, note } of blows) {
        await expect(forum.main.getByText('Возьмёт из поста')).toContainText(`= ${total}`)
        await forum.act()
        attacks.push(`${name}: Атака → ${foe}, ${total}, ${note}`)
      }
    }
    const isAway = !order.includes('Диего')
    if (isAway) {
      await forum.show('Диего')
      await forum.click(forum.main.getByRole('checkbox', { name: 'Игрока нет: бросать за него' }))
      // The first is a shot, or a reload once the pistol is empty.
      await forum.act()
      await expect(forum.main).toContainText('Вы бросаете за игрока')
      await forum.act()
    }
    await forum.mob()
    await expect(gm.page.getByRole('banner')).toContainText(`Раунд ${round + 2}`)

    const post = await forum.post()
    called = post.match(/Марта, Защита: 3d6, нужно/g)?.length ?? 0
    expect(post.match(/, Защита: 3d6, /g) ?? [], post).toHaveLength(round < 2 ? called : 0)
    expect(FOR_PLAYER.test(post), post).toBe(isAway)
    expect(post).not.toMatch(/Поправки/)
  }

  const rolls = forum.rolls()
  const theirs = rolls.filter(({ who }) => PLAYERS.includes(who!))
  const posted = theirs.filter(({ comment }) => comment)
  expect(
    posted
      .filter(({ label }) => label!.startsWith('Атака'))
      .map(({ action, total, comment }) => `${action}, ${total}, ${comment}`),
  ).toEqual(attacks)

  // Each foe attacks twice a round, and one player's attacks are settled in order, two a round.
  for (const name of PLAYERS) {
    const suffered = rolls.filter(({ action }) => action.endsWith(`→ ${name}`))
    const starts = suffered.flatMap(({ who }, index) => (who === name ? [] : index))
    expect(starts, name).toHaveLength(2 * ORDERS.length)
    for (const round of ORDERS.keys()) {
      const made = suffered.slice(starts[2 * round], starts[2 * round + 2])
      const hits = made.filter(({ who, verdict }) => who !== name && verdict!.passed)
      const own = (purpose: string) => made.filter(({ who, label }) => who === name && label === purpose)
      expect(own('Защита'), `${name}, round ${round + 1}`).toHaveLength(hits.length)
      for (const purpose of ['Защита', 'Выносливость']) {
        const meant = guards[round]!.get(name)?.[purpose]
        const taken = own(purpose).map(({ total, comment }) => ['3D6', total, comment])
        if (meant) expect(taken, `${name}, round ${round + 1}`).toEqual(meant.slice(0, taken.length))
        else for (const { text } of own(purpose)) expect(text).toMatch(FOR_PLAYER)
      }
    }
  }
  for (const { who, text, comment } of theirs) {
    expect(FOR_PLAYER.test(text), text).toBe(!comment)
    if (!comment) expect(who).toBe('Диего')
  }

  // The infection has cost her a life at the start of each later round. Others may have been bitten in the open.
  await expect(gm.card('Кейт')).toContainText(/10\/15.*Заражение/s)
  const told = [...forum.rounds.map(({ post }) => post), forum.exported('--format=text')]
  for (const text of told) expect(text).not.toMatch(/Кейт[^\n→]*(зараж|теряет|\b1[0-4]\/15|Жизни 1\d →)/i)
  for (const { post } of forum.rounds) expect(post).toMatch(/Кейт.*15\/15/)
  expectFewInputs(forum)
})

test('Cursed World by post: Luck is spent, and each player chooses a defence @long', async ({ gm }) => {
  test.slow()
  const forum = new ForumGm(gm)
  const choose = (answer: RegExp) => forum.click(forum.main.getByRole('button', { name: answer }))
  await forum.openDemo('Проклятый Мир')
  // With so much Health no wound is a major one, whatever the foes roll.
  await forum.prepare(
    ...['анна', 'пётр', 'вера', 'старейшина', 'послушник', 'утопленник'].map((one) => `${one} max_hp=60`),
  )

  await forum.paste('Пётр', postOf('Пётр заносит топор.', [['1D100', 100, 'рублю послушника']]))
  await forum.paste(
    'Анна',
    postOf('Анна стреляет. Если промажет, тратит Удачу.', [
      ['1D10', 7, 'урон'],
      ['1D100', 70, 'стреляю в утопленника'],
    ]),
  )
  await forum.press('Enter')
  await choose(/^Потратить 6 Удачи/)
  await expect(gm.card('Анна')).toContainText('Удача 44')
  await expect(gm.card('Утопленник')).toContainText('54/60')
  await forum.act('n')
  await forum.mob()
  await forum.paste('Доктор Вера', postOf('Вера машет факелом.', [['1D100', 98, 'бью старейшину']]))
  await forum.press('Enter')
  await choose(/^Уклонение/)
  await forum.act('n')
  await expect(forum.main.getByText('Возьмёт из поста')).toContainText('100')
  await forum.press('Enter')
  await choose(/^Уклонение/)
  await forum.act('n')
  const call = await forum.post()
  expect(call).toContain('Анна тратит 6 очков Удачи.')
  for (const name of ['Анна', 'Пётр', 'Доктор Вера']) expect(call).toMatch(new RegExp(`${name}.*Как защищаться`))

  // Each roll says which defence it is for, so nothing has to be clicked.
  const answers: Record<string, Roll[]> = {
    Пётр: [
      ['1D8+1', 5, 'урон'],
      ['1D100', 2, 'контратака'],
    ],
    'Доктор Вера': [['1D100', 100, 'уклонение']],
    Анна: [['1D100', 3, 'уклонение']],
  }
  for (const [name, rolls] of Object.entries(answers)) await forum.paste(name, postOf(`${name} встречает удар.`, rolls))
  const outcome = await forum.post()
  expect(outcome).not.toMatch(/Как защищаться|Поправки|Ждём бросков/)

  const rolls = forum.rolls()
  const theirs = rolls.filter(({ who }) => ['Анна', 'Пётр', 'Доктор Вера'].includes(who!))
  // Only an extreme attack, 13 or less, stands up to his counter.
  const countered = rolls.find(({ who }) => who === 'Утопленник')!.total! > 13
  expect(outcome.includes('Пётр бьёт в ответ')).toBe(countered)
  expect(theirs.map(({ who, label, total, comment }) => `${who}, ${label}, ${total}, ${comment}`)).toEqual([
    'Анна, Выстрел, 70, стреляю в утопленника',
    'Анна, Урон (Револьвер), 7, урон',
    'Доктор Вера, Атака, 98, бью старейшину',
    'Пётр, Атака, 100, рублю послушника',
    'Пётр, Контратака, 2, контратака',
    ...(countered ? ['Пётр, Урон (Топор), 5, урон'] : []),
    'Доктор Вера, Уклонение, 100, уклонение',
    'Анна, Уклонение, 3, уклонение',
  ])
  expect(theirs.slice(2, 4).map(({ action }) => action.split(' → ')[1])).toEqual(['Старейшина культа', 'Послушник'])
  expectFewInputs(forum)
})
