<script setup lang="ts">
import { computed, onScopeDispose } from 'vue'
import { useI18n } from 'vue-i18n'
import type { RivalView } from '../../app/saving/rival'
import { useApp } from '../app/store'
import ModalDialog from '../controls/ModalDialog.vue'
import { dateOf } from '../log/dates'

const LOOK_AGAIN_MS = 2000

const props = defineProps<{ rival: RivalView }>()
const emit = defineEmits<{ close: []; lookAgain: [] }>()
const app = useApp()
const { t, locale } = useI18n()

const isComparable = computed(() => props.rival.here.hasArrived && props.rival.there.hasArrived)
const looking = setInterval(() => isComparable.value || emit('lookAgain'), LOOK_AGAIN_MS)
onScopeDispose(() => clearInterval(looking))

const when = (time: string): string => dateOf(time, locale.value)

async function choose(keep: 'here' | 'there' | 'both'): Promise<void> {
  const { stamp } = props.rival
  emit('close')
  if (await app.send('chooseHistory', { stamp, keep }))
    app.tell(t(keep === 'both' ? 'rival.keptBoth' : 'rival.keptOne'))
}
</script>

<template>
  <ModalDialog :title="t(rival.isAhead ? 'rival.newer' : 'rival.title')" :width="760" @close="emit('close')">
    <p v-if="!isComparable" role="status">{{ t('rival.arriving') }}</p>
    <p v-else>
      {{ rival.lastShared === null ? t('rival.nothingShared') : t('rival.shared', { line: rival.lastShared }) }}
    </p>
    <div class="sides">
      <section v-for="side in ['here', 'there'] as const" :key="side" class="column" :aria-label="t(`rival.${side}`)">
        <h3 class="caption">{{ t(`rival.${side}`) }}</h3>
        <strong>{{ when(rival[side].savedAt) }}</strong>
        <p class="hint">{{ rival[side].scene }}</p>
        <p v-if="!rival[side].hasArrived">{{ t('rival.partial') }}</p>
        <p v-else-if="isComparable">
          {{ rival[side].entries > 0 ? t('rival.entries', rival[side].entries) : t('rival.noEntries') }}
        </p>
        <ul class="grow">
          <li v-for="(line, index) in isComparable ? rival[side].opening : []" :key="index">{{ line }}</li>
        </ul>
        <button
          class="button"
          :class="{ primary: rival.isAhead && side === 'there' }"
          :disabled="side === 'there' && !rival.there.hasArrived"
          @click="choose(side)"
        >
          {{ t(`rival.keep.${side}`) }}
        </button>
      </section>
    </div>
    <p class="hint">{{ t('rival.nothingLost') }}</p>
    <template #footer>
      <button class="button" :disabled="!rival.there.hasArrived" @click="choose('both')">
        {{ t('rival.keep.both') }}
      </button>
      <button class="button quiet" @click="emit('close')">{{ t('rival.later') }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.sides {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-3);
}

section {
  gap: var(--space-2);
  min-width: 0;
  padding: var(--space-3);
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
}

li {
  margin-bottom: var(--space-1);
  padding-left: var(--space-2);
  border-left: 2px solid var(--line-strong);
  overflow-wrap: anywhere;
}
</style>
