export const en = {
  saving: {
    backups: 'Backups…',
    title: 'Backups of “{name}”',
    about: 'A backup opens as a campaign of its own, beside this one. Nothing is replaced, so it is safe to look.',
    none: 'There are no backups yet.',
    when: 'One is made every ten minutes of play, and whenever you leave the campaign. They are kept in {folder}.',
    same: 'as it is now',
    behind: '{n} entry earlier | {n} entries earlier',
    restore: 'Restore',
    restoreOf: 'Restore the backup of {time}',
    restored: 'The backup is open as a new campaign. “{name}” is as you left it, among your campaigns.',
    pick: 'Open a campaign first, or pick “Backups” in the menu beside its name.',
    retrying: 'Play goes on, and saving is tried again every few seconds.',
    elsewhere: 'Save elsewhere…',
    savedTo: 'The whole campaign is saved as {path}. To play on from it, import it on the welcome screen.',
  },
}

export const ru: typeof en = {
  saving: {
    backups: 'Резервные копии…',
    title: 'Резервные копии «{name}»',
    about:
      'Копия откроется отдельной кампанией, рядом с этой. Ничего не заменяется, так что заглянуть в неё безопасно.',
    none: 'Резервных копий пока нет.',
    when: 'Копия делается каждые десять минут игры и при выходе из кампании. Они хранятся в {folder}.',
    same: 'как сейчас',
    behind: 'на {n} запись раньше | на {n} записи раньше | на {n} записей раньше',
    restore: 'Восстановить',
    restoreOf: 'Восстановить копию от {time}',
    restored: 'Копия открыта как новая кампания. «{name}» осталась в списке кампаний без изменений.',
    pick: 'Сначала откройте кампанию или выберите «Резервные копии» в меню рядом с её названием.',
    retrying: 'Игра продолжается, сохранение повторяется каждые несколько секунд.',
    elsewhere: 'Сохранить в другое место…',
    savedTo: 'Вся кампания сохранена в {path}. Чтобы продолжить с неё, импортируйте файл на начальном экране.',
  },
}
