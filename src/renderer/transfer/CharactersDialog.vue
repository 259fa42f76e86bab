<script setup lang="ts">
import { Check, TriangleAlert } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { OpenedFile } from '../../app/transfer/importer'
import type { Destination } from '../../campaign/command'
import { useLatest } from '../app/latest'
import { useApp } from '../app/store'
import ModalDialog from '../controls/ModalDialog.vue'
import DestinationChoice from './DestinationChoice.vue'
import { useTransfer } from './store'

const { file } = defineProps<{ file: OpenedFile & { kind: 'characters' } }>()
const app = useApp()
const transfer = useTransfer()
const { t } = useI18n()

const inCampaign = app.view?.screen === 'board'
const own: Destination = file.templates ? 'templates' : 'cast'
const to = ref<Destination>(own)
const { answer } = useLatest('previewCharacters', () => ({ to: to.value }))
const arrivals = computed(() => answer.value ?? [])
const rules = computed(() => (!inCampaign ? 'ownRules' : file.sameRules ? 'sameRules' : 'otherRules'))

const bringIn = (): Promise<void> =>
  transfer.finish(() => app.send('importCharacters', { to: to.value }), to.value, arrivals.value.length)
const start = (): Promise<void> => transfer.finish(() => app.send('startWithCharacters', {}), own, file.count)
</script>

<template>
  <ModalDialog :title="t('transfer.characters')" :width="640" @close="transfer.preview = null">
    <p>{{ t(`transfer.${rules}`, { game: file.game }) }}</p>
    <DestinationChoice v-if="inCampaign" v-model="to" />
    <ul class="stack">
      <li v-for="{ name, summary, remarks } in arrivals" :key="name" class="arrival stack">
        <p>
          <strong>{{ name }}</strong> <span class="hint">{{ summary }}</span>
        </p>
        <p v-for="remark in remarks" :key="remark" class="warning mild"><TriangleAlert />{{ remark }}</p>
        <p v-if="remarks.length === 0" class="row hint unchanged"><Check />{{ t('transfer.unchanged') }}</p>
      </li>
    </ul>
    <template #footer>
      <button v-if="!file.sameRules" class="button" :class="{ primary: !inCampaign }" @click="start">
        {{ t('transfer.start') }}
      </button>
      <button v-if="inCampaign" class="button primary" :disabled="arrivals.length === 0" @click="bringIn">
        {{ t('transfer.confirm') }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.arrival {
  gap: 6px;
  padding: var(--space-2) var(--space-3) var(--space-3);
  border: 1px solid var(--line);
  border-radius: var(--radius-s);
  background: var(--raised);
}

strong {
  margin-right: var(--space-2);
  font: 600 var(--text-l) / 1.4 var(--font-story);
}

.unchanged {
  color: var(--good);
}
</style>
