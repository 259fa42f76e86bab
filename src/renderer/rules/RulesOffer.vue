<script setup lang="ts">
import { onScopeDispose, watch } from 'vue'
import { onNotice } from '../app/notices'
import { useApp } from '../app/store'
import { useWorkshop } from '../workshop/store'
import OfferLine from './OfferLine.vue'
import ReviewDialog from './ReviewDialog.vue'
import { useRules } from './store'
import UnsavedLine from './UnsavedLine.vue'

const app = useApp()
const rules = useRules()
const workshop = useWorkshop()

// Coming back from another editor covers the folders that nothing watches.
const refresh = (): void => void rules.refresh()
watch([() => app.board.rules, () => app.view?.language, () => workshop.shown], refresh, {
  immediate: true,
  // By then a workshop that has closed has handed over its last unsaved text.
  flush: 'post',
})
onNotice('ruleFilesChanged', refresh)
window.addEventListener('focus', refresh)
onScopeDispose(() => {
  window.removeEventListener('focus', refresh)
  rules.forget()
})
</script>

<template>
  <UnsavedLine v-if="rules.unsaved.length > 0 && !rules.unsavedPutOff" class="banner" />
  <OfferLine v-if="rules.offer && !rules.offer.putOff" class="banner" :offer="rules.offer" />
  <ReviewDialog v-if="rules.proposal && !workshop.shown" />
</template>

<style scoped>
.banner {
  flex: none;
  border-radius: 0;
}
</style>
