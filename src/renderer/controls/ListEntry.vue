<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { FieldView } from '../../views/gm/fields'
import IconButton from './IconButton.vue'

const props = defineProps<{ field: FieldView; save: (typed: string) => unknown }>()
const { t } = useI18n()

const ids = computed(() => props.field.value.split(',').filter(Boolean))
const labelOf = (id: string): string => props.field.options.find((option) => option.id === id)?.label ?? id
const rest = computed(() =>
  props.field.options.filter(({ id }) => props.field.control === 'cards' || !ids.value.includes(id)),
)

function add({ target }: Event): void {
  const list = target as HTMLSelectElement
  props.save([...ids.value, list.value].join())
  list.value = ''
}
</script>

<template>
  <div class="wrap members" role="group" :aria-label="field.label">
    <span v-for="(id, index) in ids" :key="index" class="row member">
      <span class="clip">{{ labelOf(id) }}</span>
      <IconButton
        small
        :icon="X"
        :label="t('app.remove', { what: labelOf(id) })"
        @click="save(ids.toSpliced(index, 1).join())"
      />
    </span>
    <select v-if="rest.length > 0" class="input" :aria-label="t('app.addTo', { what: field.label })" @change="add">
      <option value="">{{ t('app.add') }}…</option>
      <option v-for="{ id, label } in rest" :key="id" :value="id">{{ label }}</option>
    </select>
  </div>
</template>

<style scoped>
.members {
  gap: var(--space-1);
}

.member {
  gap: 0;
  height: var(--control);
  padding: 0 2px 0 var(--space-2);
  border: 1px solid var(--line-strong);
  border-radius: var(--radius-s);
  background: var(--raised);
}

select {
  flex: 1 0 116px;
  width: 116px;
  color: var(--ink-soft);
}
</style>
