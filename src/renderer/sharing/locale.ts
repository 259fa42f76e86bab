export const en = {
  sharing: {
    install: 'Install from a file',
    export: 'Share as a file',
    saved: 'Saved as {path}. It installs by being dropped on Shirma’s window.',
    installed: '“{title}” is installed',
    game: 'You can start a campaign of it from the welcome screen.',
    addOn: 'It is an add-on for “{game}”. Tick it when you start a campaign, or later in the Rules tab.',
    folder: 'Its files are in {folder}',
    replaced: 'What it replaced is kept in {folder}',
    present: 'You already have “{title}”',
    presentHint: 'The rules in “{name}” are the very same, so nothing was changed.',
    taken: 'Replace your rules with “{title}”?',
    takenHint:
      'You have other rules in a folder called “{name}”. If you replace them, the old folder is kept aside, and its campaigns play on as they are until you apply the change.',
    replace: 'Replace',
    keepBoth: 'Keep both',
    done: 'Done',
  },
}

export const ru: typeof en = {
  sharing: {
    install: 'Установить из файла',
    export: 'Поделиться файлом',
    saved: 'Сохранено в {path}. Для установки файл достаточно перетащить в окно Ширмы.',
    installed: 'Установлено: «{title}»',
    game: 'Кампанию по этой игре можно начать с первого экрана.',
    addOn: 'Это дополнение к игре «{game}». Отметьте его при создании кампании или позже, на вкладке «Правила».',
    folder: 'Файлы лежат в {folder}',
    replaced: 'Прежние правила сохранены в {folder}',
    present: '«{title}» у вас уже есть',
    presentHint: 'Правила в папке «{name}» точно такие же, поэтому ничего не изменилось.',
    taken: 'Заменить ваши правила на «{title}»?',
    takenHint:
      'В папке «{name}» у вас лежат другие правила. Если заменить их, прежняя папка сохранится отдельно, а кампании пойдут по-старому, пока вы не примените изменения.',
    replace: 'Заменить',
    keepBoth: 'Оставить обе версии',
    done: 'Готово',
  },
}
