export const en = {
  install: {
    install: 'Install from a file',
    export: 'Share as a file',
    saved: 'Saved as {path}. It installs by being dropped on Shirma’s window.',
    unsaved: 'These rules have unsaved edits',
    unsavedHint: 'The file holds only what is saved. Your latest edits are still in the workshop.',
    withEdits: 'Save and share',
    withoutEdits: 'Share without them',
    installed: '“{title}” is installed',
    game: 'You can start a campaign of it from the welcome screen.',
    addOn: 'It is an add-on for “{game}”. Tick it when you start a campaign, or later in the Rules tab.',
    folder: 'Its files are in {folder}',
    replaced: 'What it replaced is kept in {folder}',
    present: 'You already have “{title}”',
    presentHint: 'The rules in “{name}” are the very same, so nothing was changed.',
    taken: 'Update your “{title}”?',
    takenHint:
      'The file would replace your “{title}”, in the folder “{name}”. The old folder is kept aside, and its campaigns play on as they are until you apply the change. If these are different rules with the same title, keep both.',
    replace: 'Replace',
    keepBoth: 'Keep both',
    done: 'Done',
  },
}

export const ru: typeof en = {
  install: {
    install: 'Установить из файла',
    export: 'Поделиться файлом',
    saved: 'Сохранено в {path}. Для установки файл достаточно перетащить в окно Ширмы.',
    unsaved: 'В этих правилах есть несохранённые правки',
    unsavedHint: 'В файл попадает только сохранённый текст, а ваши последние правки остались в мастерской.',
    withEdits: 'Сохранить и поделиться',
    withoutEdits: 'Поделиться без них',
    installed: 'Установлено: «{title}»',
    game: 'Кампанию по этой игре можно начать с первого экрана.',
    addOn: 'Это дополнение к игре «{game}». Отметьте его при создании кампании или позже, на вкладке «Правила».',
    folder: 'Файлы лежат в {folder}',
    replaced: 'Прежние правила сохранены в {folder}',
    present: '«{title}» у вас уже есть',
    presentHint: 'Правила в папке «{name}» точно такие же, поэтому ничего не изменилось.',
    taken: 'Обновить ваши правила «{title}»?',
    takenHint:
      'Файл заменит ваши правила «{title}» в папке «{name}». Прежняя папка сохранится отдельно, а кампании пойдут по-старому, пока вы не примените изменения. Если совпало только название, оставьте обе версии.',
    replace: 'Заменить',
    keepBoth: 'Оставить обе версии',
    done: 'Готово',
  },
}
