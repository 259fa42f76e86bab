<script setup lang="ts">
import { computed, onMounted, reactive, ref, shallowRef } from 'vue'
import { useI18n } from 'vue-i18n'
import { fold } from '../../messages/suggestion'
import type { SheetView } from '../../views/gm/sheet'
import { useApp } from '../app/store'
import DurationEntry, { type TypedDuration } from '../controls/DurationEntry.vue'

const props = defineProps<{ who: string; closeAfter: (accepted: boolean | Promise<boolean>) => unknown }>()
const app = useApp()
const { t } = useI18n()
const declared = shallowRef<SheetView['catalogue']['conditions']>([])
const name = ref('')
const lasts = reactive<TypedDuration>({ amount: '', unit: 'round' })

onMounted(async () => (declared.value = (await app.ask('sheet', { who: props.who }))?.catalogue.conditions ?? []))

const found = computed(() => declared.value.filter(({ label }) => fold(label).includes(fold(name.value.trim()))))
const gain = (id: string): unknown => props.closeAfter(app.edit(props.who, { kind: 'gain', id, note: '', lasts }))
const makeUp = (): unknown => props.closeAfter(app.edit(props.who, { kind: 'ownCondition', name: name.value, lasts }))
</script>

<template>
  <div
    class="stack"
    @keydown.enter="
      name && ($event.target as HTMLElement).matches('input') && (found[0] ? gain(found[0].id) : makeUp())
    "
  >
    <input v-model="name" class="input" :aria-label="t('act.conditionName')" :placeholder="t('act.conditionName')" />
    <DurationEntry v-model:amount="lasts.amount" v-model:unit="lasts.unit" :placeholder="t('act.usualDuration')" />
  </div>
  <div>
    <button v-for="{ id, label, about } in found" :key="id" class="menu-item" @click="gain(id)">
      <span
        ><strong>{{ label }}</strong> <span class="hint">{{ about }}</span></span
      >
    </button>
    <button v-if="name.trim()" class="menu-item" @click="makeUp">{{ t('act.ownCondition', { name }) }}</button>
  </div>
</template>
