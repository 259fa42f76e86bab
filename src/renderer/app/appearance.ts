import { watchEffect } from 'vue'
import { useI18n } from 'vue-i18n'
import type { AppView } from '../../app/app'

/** Keeps a window's language, theme and title as the main process says. */
export function followAppearance(shown: () => Pick<AppView, 'language' | 'theme'> | null, title: () => string): void {
  const { locale } = useI18n()
  watchEffect(() => {
    const view = shown()
    if (!view) return
    const page = document.documentElement
    locale.value = view.language
    // Setting it, even to what it already is, restyles every element.
    if (page.lang !== view.language) page.lang = view.language
    page.dataset['theme'] = view.theme
    document.title = title()
  })
}
