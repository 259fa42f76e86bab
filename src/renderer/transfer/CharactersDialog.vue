<script setup lang="ts">
import { Check, TriangleAlert } from '@lucide/vue'
import { computed, ref, shallowRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { ArrivalView, Destination, OpenedFile } from '../../ipc/transfer'
import { useApp } from '../app/store'
import ModalDialog from '../controls/ModalDialog.vue'
import DestinationChoice from './DestinationChoice.vue'
import { useMoving } from './store'

const { file } = defineProps<{ file: OpenedFile & { kind: 'characters' } }>()
const app = useApp()
const moving = useMoving()
const { t } = useI18n()

const inCampaign = app.view?.screen === 'board'
const own: Destination = file.templates ? 'templates' : 'cast'
const to = ref<Destination>(own)
const arrivals = shallowRef<ArrivalView[]>([])
const rules = computed(() => (!inCampaign ? 'ownRules' : file.sameRules ? 'sameRules' : 'otherRules'))

watch(to, async () => (arrivals.value = (await app.ask('previewCharacters', { to: to.value })) ?? []), {
  immediate: true,
})

const bringIn = (): Promise<void> =>
  moving.finish(() => app.send('importCharacters', { to: to.value }), to.value, arrivals.value.length)
const start = (): Promise<void> => moving.finish(() => app.send('startWithCharacters', {}), own, file.count)
</script>

<template>
  <ModalDialog :title="t('moving.characters')" :width="640" @close="moving.preview = null">
    <p>{{ t(`moving.${rules}`, { game: file.game }) }}</p>
    <DestinationChoice v-if="inCampaign" v-model="to" />
    <ul class="stack">
      <li v-for="{ name, summary, remarks } in arrivals" :key="name" class="arrival stack">
        <p>
          <strong>{{ name }}</strong> <span class="hint">{{ summary }}</span>
        </p>
        <p v-for="remark in remarks" :key="remark" class="warning mild"><TriangleAlert />{{ remark }}</p>
        <p v-if="remarks.length === 0" class="row hint unchanged"><Check />{{ t('moving.unchanged') }}</p>
      </li>
    </ul>
    <template #footer>
      <button v-if="!file.sameRules" class="button" :class="{ primary: !inCampaign }" @click="start">
        {{ t('moving.start') }}
      </button>
      <button v-if="inCampaign" class="button primary" :disabled="arrivals.length === 0" @click="bringIn">
        {{ t('moving.confirm') }}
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
