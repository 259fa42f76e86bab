<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import { useI18n } from 'vue-i18n'
import type { ListedStarter, Starter } from '../../app/workshop/starters'
import { useApp } from '../app/store'
import ModalDialog from '../controls/ModalDialog.vue'

const emit = defineEmits<{ choose: [starter: Starter]; close: [] }>()
const app = useApp()
const { t } = useI18n()
const starters = shallowRef<ListedStarter[]>([])
/** A double click must not make two games. */
const chosen = ref(false)

void app.ask('workshopStarters', {}).then((listed) => (starters.value = listed ?? []))

function choose(starter: Starter): void {
  chosen.value = true
  emit('choose', starter)
}
</script>

<template>
  <ModalDialog :title="t('workshop.newGame')" @close="emit('close')">
    <div class="stack">
      <p class="hint">{{ t('workshop.pickStarter') }}</p>
      <button v-for="{ id, title, about } in starters" :key="id" class="starter" :disabled="chosen" @click="choose(id)">
        <strong>{{ title }}</strong> <span>{{ about }}</span>
      </button>
    </div>
  </ModalDialog>
</template>

<style scoped>
.starter {
  display: grid;
  gap: var(--space-1);
  padding: var(--space-3) var(--space-4);
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
  text-align: start;
}

.starter:hover {
  border-color: var(--accent-strong);
}

strong {
  font: 600 var(--text-l) / 1.2 var(--font-story);
}

span {
  color: var(--ink-soft);
}
</style>
