import '@fontsource-variable/inter/wght.css'
import '@fontsource-variable/literata/wght.css'
import './styles/tokens.css'
import './styles/base.css'
import './styles/controls.css'
import './styles/prose.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import AppShell from './app/AppShell.vue'
import { i18n } from './locales/i18n'
import PlayersScreen from './players/PlayersScreen.vue'

// They load while the first view is made, which is then laid out once.
for (const font of ['Inter Variable', 'Literata Variable']) void document.fonts.load(`1em '${font}'`, 'aя')

createApp(location.hash === '#players' ? PlayersScreen : AppShell)
  .use(createPinia())
  .use(i18n)
  .mount('#app')
