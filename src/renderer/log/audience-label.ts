import { useI18n } from 'vue-i18n'
import type { Audience } from '../../engine/events'
import { useApp } from '../app/store'

export function useAudienceLabel(): (audience: Audience) => string {
  const app = useApp()
  const { t } = useI18n()
  const nameOf = (who: string): string => app.board.cards.find(({ id }) => id === who)?.name ?? '?'
  return (audience) =>
    Array.isArray(audience) ? t('audience.for', { names: audience.map(nameOf).join(', ') }) : t(`audience.${audience}`)
}
