export const en = {
  forecast: {
    title: 'Forecast',
    wins: 'Who wins',
    rounds: 'Rounds it takes',
    falls: 'Chance of going down',
    tactics: 'Tactics',
    about:
      'Going down is being left unable to act, or changing sides, even for a while. The error bars, and the figures after ±, are 95% intervals. The campaign and its dice are not touched.',
    size: 'Fights',
    seed: 'Seed',
    fought: 'Fought: {count}',
    starting: 'The first fights are under way…',
    stopped: 'It was stopped before any fight had ended.',
    stop: 'Stop',
    again: 'Other dice',
  },
}

export const ru: typeof en = {
  forecast: {
    title: 'Прогноз',
    wins: 'Кто победит',
    rounds: 'Сколько раундов',
    falls: 'Шанс выбыть',
    tactics: 'Тактика',
    about:
      'Выбыть — значит лишиться возможности действовать или сменить сторону, хотя бы на время. Отрезки на графиках и числа после «±» — погрешность с вероятностью 95%. Кампания и её кости не затрагиваются.',
    size: 'Боёв',
    seed: 'Серия',
    fought: 'Сыграно: {count}',
    starting: 'Идут первые бои…',
    stopped: 'Прогноз остановлен до конца первых боёв.',
    stop: 'Остановить',
    again: 'Другие кости',
  },
}
