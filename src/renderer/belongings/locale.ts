export const en = {
  belongings: {
    money: 'Money',
    stash: 'Party stash',
    nobody: 'Nobody: it is gone',
    add: 'Add a plain thing, or “3 candles”',
    give: '{title}: give to…',
    notANumber: 'Type a whole number, or a change such as +15 or -3.',
  },
}

export const ru: typeof en = {
  belongings: {
    money: 'Деньги',
    stash: 'Общий запас',
    nobody: 'Никому: потрачено',
    add: 'Добавить вещь, например «3 свечи»',
    give: '{title}: передать…',
    notANumber: 'Введите целое число или изменение: +15, -3.',
  },
}
