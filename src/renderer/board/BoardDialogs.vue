<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { useFocus } from './focus'

const MendDialog = defineAsyncComponent(() => import('../log/MendDialog.vue'))
const WhyDialog = defineAsyncComponent(() => import('../book/WhyDialog.vue'))
const RecapDialog = defineAsyncComponent(() => import('../between/RecapDialog.vue'))
const RestDialog = defineAsyncComponent(() => import('../between/RestDialog.vue'))

const focus = useFocus()
const close = (): null => (focus.dialog = null)
</script>

<template>
  <MendDialog
    v-if="focus.dialog?.kind === 'mend'"
    :entry="focus.dialog.entry"
    :answer="focus.dialog.answer"
    @close="close"
  />
  <WhyDialog
    v-else-if="focus.dialog?.kind === 'why'"
    :entry="focus.dialog.entry"
    :line="focus.dialog.line"
    @close="close"
  />
  <RestDialog v-else-if="focus.dialog?.kind === 'rest'" @close="close" />
  <RecapDialog v-else-if="focus.dialog?.kind === 'recap'" :recap="focus.dialog.recap" @close="close" />
</template>
