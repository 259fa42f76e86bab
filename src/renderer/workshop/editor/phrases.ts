import { EditorState, type Extension } from '@codemirror/state'
import type { Language } from '../../../messages/text'

/** CodeMirror's own words, which it looks up by their English. */
const RUSSIAN = {
  Find: 'Найти',
  Replace: 'Заменить на',
  next: 'дальше',
  previous: 'назад',
  all: 'все',
  'match case': 'с учётом регистра',
  regexp: 'рег. выражение',
  'by word': 'слово целиком',
  replace: 'заменить',
  'replace all': 'заменить все',
  close: 'закрыть',
  'current match': 'текущее совпадение',
  'on line': 'в строке',
  'replaced $ matches': 'заменено: $',
  'replaced match on line $': 'заменено в строке $',
  'Go to line': 'Перейти к строке',
  go: 'перейти',
  Completions: 'Подсказки',
  'Selection deleted': 'Выделенное удалено',
  '$ unchanged lines': 'строк без изменений: $',
}

export const phrases = (language: Language): Extension => EditorState.phrases.of(language === 'ru' ? RUSSIAN : {})
