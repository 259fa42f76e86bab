<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { useApp } from '../app/store'
import FieldControl from '../controls/FieldControl.vue'
import VenueSettings from '../posted/VenueSettings.vue'

const app = useApp()
const { t } = useI18n()
</script>

<template>
  <div class="stack">
    <VenueSettings />
    <p class="hint">{{ t(app.board.options.length > 0 ? 'rules.hint' : 'rules.none') }}</p>
    <ul class="stack">
      <li v-for="option in app.board.options" :key="option.id" :class="{ changed: option.changed }">
        <div class="row">
          <FieldControl
            class="grow control"
            :field="{ ...option, about: null }"
            :save="(value) => app.command({ kind: 'option', id: option.id, value })"
          />
          <span v-if="option.changed" class="caption">{{ t('rules.changed') }}</span>
        </div>
        <p class="hint">{{ option.about }}</p>
      </li>
    </ul>
  </div>
</template>

<style scoped>
li {
  padding: var(--space-1) var(--space-4) var(--space-2);
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
  background: var(--panel);
}

.changed {
  border-color: var(--accent);
}

.caption {
  color: var(--accent);
}

.control {
  grid-template-columns: 1fr 340px;
  align-items: center;
  gap: var(--space-2);
  padding-block: 2px;
  font-weight: 600;
}

.control :deep(.hint) {
  color: inherit;
  font-size: inherit;
}

.control :deep(.input) {
  font-weight: 400;
}
</style>
