export const en = {
  between: {
    title: 'Between game sessions',
    days: 'Days that pass',
    hint: 'Type a new value, or a change such as +4.',
    restore: 'Fill in a full rest',
    used: 'passed {passed} of {rolls}',
    end: 'End: {label}',
    nothing: 'Nothing to settle.',
    apply: 'Apply',
    lastTime: 'Last time…',
    recapHint: 'It is made only of what the players were told. Change it as you like.',
  },
}

export const ru: typeof en = {
  between: {
    title: 'Между сессиями',
    days: 'Сколько дней пройдёт',
    hint: 'Введите новое значение или изменение, например +4.',
    restore: 'Подставить полный отдых',
    used: 'успехов {passed} из {rolls}',
    end: 'Снять: {label}',
    nothing: 'Менять нечего.',
    apply: 'Применить',
    lastTime: 'В прошлый раз…',
    recapHint: 'Здесь только то, что игрокам уже известно. Текст можно поправить.',
  },
}
