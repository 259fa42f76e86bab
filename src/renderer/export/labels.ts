import { useI18n } from 'vue-i18n'
import type { ExportOptions } from '../../app/export/options'

/** Each in itself, so that it can be found from the other. */
export const LANGUAGE_NAMES = { en: 'English', ru: 'Русский' } as const

export function useCopyLabel(): (copy: ExportOptions['copies'][number]) => string {
  const { t, locale } = useI18n()
  const parts = { day: 'numeric', month: 'short', hour: '2-digit', minute: '2-digit', hourCycle: 'h23' } as const
  return ({ number, time }) =>
    t('export.forum.copy', { number, time: new Date(time).toLocaleString(locale.value, parts) })
}
