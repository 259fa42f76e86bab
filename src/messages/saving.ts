import { localTime } from './disk'
import { counted, text, type Localised } from './text'

/** Backups, saving elsewhere, and a window that has crashed. */
export const savingMessages = {
  asOf: (name: string, time: string): Localised =>
    text(`${name} (${localTime(time, 'en')})`, `${name} (${localTime(time, 'ru')})`),
  rivalChanged: text(
    'The other save has changed meanwhile. Compare them again.',
    'Другое сохранение тем временем изменилось. Сравните их ещё раз.',
  ),
  notChosen: text('the save that was not chosen', 'сохранение, которое не выбрали'),
  backupGone: text('That backup is no longer there.', 'Этой резервной копии больше нет.'),
  round: (round: number): Localised => text(`round ${round}`, `раунд ${round}`),
  cast: (count: number): Localised =>
    counted(count, ['character', 'characters'], ['персонаж', 'персонажа', 'персонажей']),
  saveElsewhere: text('Save the campaign elsewhere', 'Сохранить кампанию в другое место'),
  savedInPart: text('The campaign is saved, but without some of its log.', 'Кампания сохранена, но без части журнала.'),
  wouldBeLost: text(
    'If you quit now, everything since the last save is lost. You can save the whole campaign as one file on another disk, and import that file later.',
    'Если выйти сейчас, всё после последнего сохранения пропадёт. Можно сохранить всю кампанию одним файлом на другой диск, а потом импортировать этот файл.',
  ),
  elsewhere: text('Save elsewhere…', 'Сохранить в другое место…'),
  keepOpen: text('Keep Shirma open', 'Не закрывать'),
  quitAnyway: text('Quit anyway', 'Всё равно выйти'),
  redrawn: text(
    'The window crashed and was drawn again. The game is as it was; only what you were typing may be gone.',
    'Окно дало сбой и нарисовано заново. Игра в прежнем виде; пропасть могло только то, что вы набирали.',
  ),
  keepsCrashing: text('Shirma’s window keeps crashing.', 'Окно Ширмы раз за разом даёт сбой.'),
  gameIsIntact: text(
    'The game itself is not harmed. If trying again does not help, go to the list of campaigns or restart Shirma.',
    'Сама игра не пострадала. Если новая попытка не поможет, перейдите к списку кампаний или перезапустите Ширму.',
  ),
  tryAgain: text('Try again', 'Попробовать ещё раз'),
  cannotStart: text('Shirma cannot start', 'Ширма не может запуститься'),
  homeUnusable: (folder: string, cause: Localised): Localised =>
    text(
      `It cannot write to its data folder, ${folder}: ${cause.en}. Mend that, or name another folder in SHIRMA_HOME. Nothing was changed.`,
      `Не удаётся писать в папку данных ${folder}: ${cause.ru}. Исправьте это или укажите другую папку в SHIRMA_HOME. Ничего не изменено.`,
    ),
}
