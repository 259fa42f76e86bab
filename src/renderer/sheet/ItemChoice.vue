<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Edit } from '../../campaign/command'
import { fold } from '../../messages/suggestion'
import type { SheetView } from '../../views/gm/sheet'

const props = defineProps<{ catalogue: SheetView['catalogue'] }>()
const emit = defineEmits<{ choose: [edit: Edit] }>()
const { t } = useI18n()
const typed = ref('')
const name = computed(() => typed.value.trim())
const found = computed(() => props.catalogue.items.filter(({ label }) => fold(label).includes(fold(name.value))))

const add = (id: string): void => emit('choose', { kind: 'addItem', id })
const makeUp = (itemKind: string): void => emit('choose', { kind: 'makeItem', itemKind, name: name.value })

function takeFirst(): void {
  if (name.value === '') return
  const item = found.value.find(({ label }) => fold(label) === fold(name.value)) ?? found.value[0]
  if (item) add(item.id)
  else makeUp(props.catalogue.kinds[0]!.id)
}
</script>

<template>
  <form @submit.prevent="takeFirst">
    <input v-model="typed" class="input" :placeholder="t('sheet.findItem')" :aria-label="t('sheet.findItem')" />
  </form>
  <div>
    <button
      v-for="{ id, label, about, cost } in found"
      :key="id"
      class="menu-item"
      :title="about ?? undefined"
      @click="add(id)"
    >
      <span class="grow">{{ label }}</span><span v-if="cost !== null" class="hint">{{ t('sheet.cost', cost) }}</span>
    </button>
    <button v-for="{ id, label } in name ? catalogue.kinds : []" :key="id" class="menu-item" @click="makeUp(id)">
      {{ t('sheet.makeUp', { kind: label }) }}
    </button>
  </div>
</template>
