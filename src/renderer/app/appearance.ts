import { watchEffect } from 'vue'
import { useI18n } from 'vue-i18n'
import type { AppView } from '../../ipc/contract'

/** Keeps a window's language, theme and title as the main process says. */
export function followAppearance(shown: () => Pick<AppView, 'language' | 'theme'> | null, title: () => string): void {
  const { locale } = useI18n()
  watchEffect(() => {
    const view = shown()
    if (!view) return
    document.documentElement.lang = locale.value = view.language
    document.documentElement.dataset['theme'] = view.theme
    document.title = title()
  })
}
