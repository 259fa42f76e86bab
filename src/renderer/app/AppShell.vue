<script setup lang="ts">
import { Check, TriangleAlert, X } from '@lucide/vue'
import { defineAsyncComponent, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import BoardScreen from '../board/BoardScreen.vue'
import IconButton from '../controls/IconButton.vue'
import HomeScreen from '../home/HomeScreen.vue'
import InstallDialog from '../install/InstallDialog.vue'
import UnsavedDialog from '../install/UnsavedDialog.vue'
import BackupsDialog from '../saving/BackupsDialog.vue'
import TransferDialogs from '../transfer/TransferDialogs.vue'
import { useWorkshop } from '../workshop/store'
import { followAppearance } from './appearance'
import { commitEverything } from './closing'
import DropTarget from './DropTarget.vue'
import { listenForMenu, useMenu } from './menu'
import { onNotice } from './notices'
import ShortcutList from './ShortcutList.vue'
import { useApp } from './store'

const TOAST_MS = 12_000

const WorkshopScreen = defineAsyncComponent(() => import('../workshop/WorkshopScreen.vue'))

const app = useApp()
const workshop = useWorkshop()
const { t } = useI18n()
const choose = useMenu()

followAppearance(
  () => app.view,
  () => (app.view?.screen === 'board' ? `${app.view.board.name} — ${t('app.name')}` : t('app.name')),
)
listenForMenu(choose)

watch(
  () => app.toast,
  (_, __, onNext) => {
    const timer = setTimeout(() => (app.toast = null), TOAST_MS)
    onNext(() => clearTimeout(timer))
  },
)

/** A clicked button that kept the focus would take the next Enter, which is meant for the dice. */
function releaseButton({ detail, target }: MouseEvent): void {
  const button = detail > 0 && target instanceof Element ? target.closest('button') : null
  if (button && !button.hasAttribute('aria-haspopup')) button.blur()
}

onNotice('changed', () => app.send('view', {}))
onNotice('closing', () => commitEverything().then(() => app.ask('readyToClose', {})))
void app.send('view', {}).then(() => requestIdleCallback(() => void app.ask('drawn', {}), { timeout: 300 }))
</script>

<template>
  <div class="shell column" @click="releaseButton">
    <p v-if="app.view?.notice" class="warning mild" role="alert">
      <TriangleAlert />
      <span class="grow">{{ app.view.notice }}</span>
      <IconButton small :icon="X" :label="t('app.dismiss')" @click="app.send('dismissNotice', {})" />
    </p>
    <WorkshopScreen v-if="workshop.shown" />
    <HomeScreen v-else-if="app.view?.screen === 'home'" :home="app.view.home" />
    <!-- Half-filled forms on the board outlast a visit to the workshop. -->
    <KeepAlive v-if="app.view?.screen === 'board'" :key="app.view.id">
      <BoardScreen
        v-if="!workshop.shown"
        :id="app.view.id"
        :unsaved="app.view.unsaved"
        :has-rival="app.view.hasRival"
        :withheld="app.view.withheld"
      />
    </KeepAlive>
    <ShortcutList v-if="app.showingKeys" />
    <BackupsDialog />
    <TransferDialogs />
    <InstallDialog />
    <UnsavedDialog />
    <DropTarget />
    <!-- A live region is still read out while a dialog hides the rest of the page. -->
    <div aria-live="assertive">
      <p v-if="app.toast" class="toast popover row" :class="{ refusal: app.toast.refusal }" role="alert">
        <component :is="app.toast.refusal ? TriangleAlert : Check" />
        <span class="grow">{{ app.toast.text }}</span>
        <IconButton small :icon="X" :label="t('app.dismiss')" @click="app.toast = null" />
      </p>
    </div>
  </div>
</template>

<style scoped>
.shell {
  height: 100%;
}

.toast {
  position: fixed;
  bottom: 116px;
  left: 50%;
  z-index: 20;
  max-width: 600px;
  max-height: 40vh;
  translate: -50% 0;
  pointer-events: auto;
}

.toast > svg {
  color: var(--good);
}

.refusal {
  border-color: var(--bad);
}

.refusal > svg {
  color: var(--bad);
}
</style>
