export const en = {
  scene: {
    timer: 'A new alarm or clock',
    coming: 'What is coming',
    due: '21:30, or 20 min',
    setAlarm: 'Set an alarm',
    segments: 'Segments',
    startClock: 'Start a clock',
    title: 'On the scene',
    add: 'Put something on the scene',
    what: 'What it is',
    name: 'Its name',
    keepSecret: 'Keep it from the players',
    secret: 'Secret',
    cardsLeft: '{n} card left | {n} cards left',
    shuffle: '{deck}: shuffle in every card that nobody holds',
  },
}

export const ru: typeof en = {
  scene: {
    timer: 'Новый таймер или часы',
    coming: 'Что надвигается',
    due: '21:30 или 20 мин',
    setAlarm: 'Завести таймер',
    segments: 'Делений',
    startClock: 'Завести часы',
    title: 'На сцене',
    add: 'Добавить на сцену',
    what: 'Что это',
    name: 'Название',
    keepSecret: 'Втайне от игроков',
    secret: 'Тайна',
    cardsLeft: 'Осталась {n} карта | Осталось {n} карты | Осталось {n} карт',
    shuffle: '{deck}: перетасовать всё, кроме карт на руках',
  },
}
