export const en = {
  book: {
    title: 'Rulebook',
    contents: 'Contents',
    forPlayers: 'Save for players',
    format: 'Format',
    foes: 'With the foes and their numbers',
    save: 'Save the book',
    blank: 'Save a blank sheet',
    saved: 'Saved as {path}',
    print: 'Print the sheet…',
    why: 'Why?',
    whyHint: 'Pick a line to see the rules that led to it.',
    legend: '▶ led to this line · ✓ held · ✕ did not',
    openRule: 'Open in the rulebook',
    keepExample: 'Keep as an example',
  },
}

export const ru: typeof en = {
  book: {
    title: 'Книга правил',
    contents: 'Оглавление',
    forPlayers: 'Сохранить для игроков',
    format: 'Формат',
    foes: 'С врагами и их числами',
    save: 'Сохранить книгу',
    blank: 'Сохранить пустой лист',
    saved: 'Сохранено: {path}',
    print: 'Распечатать лист…',
    why: 'Почему?',
    whyHint: 'Выберите строку, и рядом появятся правила, которые к ней привели.',
    legend: '▶ привело к этой строке · ✓ выполнилось · ✕ нет',
    openRule: 'Открыть в книге правил',
    keepExample: 'Сделать примером',
  },
}
