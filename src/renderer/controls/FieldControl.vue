<script setup lang="ts">
import type { FieldView } from '../../views/gm/fields'
import ListEntry from './ListEntry.vue'
import NumberEntry from './NumberEntry.vue'
import PickList from './PickList.vue'
import TextEntry from './TextEntry.vue'

defineProps<{ field: FieldView; save: (typed: string) => unknown; live?: boolean }>()

const SAMPLES: Partial<Record<FieldView['control'], string>> = { dice: '1d6', pair: '1/1d4' }
</script>

<template>
  <label v-if="field.control === 'switch'" class="row switch" :title="field.about ?? undefined">
    <input type="checkbox" :checked="field.value === 'yes'" @change="save(field.value === 'yes' ? 'no' : 'yes')" />
    {{ field.label }}
  </label>
  <div v-else class="field" :title="field.about ?? undefined">
    <span class="hint" aria-hidden="true">{{ field.label }}</span>
    <PickList
      v-if="field.control === 'select'"
      :aria-label="field.label"
      :value="field.value"
      :options="field.options"
      :save="save"
    />
    <ListEntry v-else-if="field.control === 'list' || field.control === 'cards'" :field="field" :save="save" />
    <NumberEntry
      v-else-if="field.control === 'number'"
      :label="field.label"
      :value="field.value"
      :save="save"
      :live="live"
    />
    <TextEntry
      v-else
      :aria-label="field.label"
      :placeholder="SAMPLES[field.control]"
      :value="field.value"
      :save="save"
      :live="live"
    />
  </div>
</template>

<style scoped>
.field {
  display: grid;
  gap: 3px;
}

.switch {
  min-height: var(--control);
}
</style>
