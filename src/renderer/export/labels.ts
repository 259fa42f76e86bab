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

export const DETAILS = ['digest', 'full', 'brief'] as const

type Detail = (typeof DETAILS)[number]
type DetailFlags = Pick<ExportOptions['forum'], 'brief' | 'digest'>

export const detailOf = ({ brief, digest }: DetailFlags): Detail => (digest ? 'digest' : brief ? 'brief' : 'full')

export const flagsOf = (detail: Detail): DetailFlags => ({ brief: detail === 'brief', digest: detail === 'digest' })
