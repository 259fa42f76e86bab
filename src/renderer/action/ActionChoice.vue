<script setup lang="ts">
import { ChevronDown, ChevronUp } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { ActionView } from '../../views/gm/plan'
import { onShortcuts } from '../app/keys'

const props = defineProps<{ who: string; actions: ActionView[]; picked: string | null }>()
const emit = defineEmits<{ pick: [action: string] }>()
const { t } = useI18n()
const showAll = ref(false)
watch(
  () => props.who,
  () => (showAll.value = false),
)

const everyday = computed(() =>
  props.actions.filter(({ id, unable, by }) => id === props.picked || (unable === null && by !== 'gm')),
)
const rest = computed(() => props.actions.filter((action) => !everyday.value.includes(action)))
/** Somebody who can do nothing is shown everything, each with its reason. */
const shown = computed(() => (showAll.value || everyday.value.length === 0 ? props.actions : everyday.value))

/** An action keeps its number whether or not those before it can be taken just now. */
const numbered = computed(() =>
  props.actions.toSorted((a, b) => Number(a.by === 'gm') - Number(b.by === 'gm')).slice(0, 9),
)
const numberOf = (action: string): number => numbered.value.findIndex(({ id }) => id === action) + 1
const pickNumber = (index: number): unknown => numbered.value[index] && emit('pick', numbered.value[index].id)
onShortcuts(Object.fromEntries(Array.from({ length: 9 }, (_, index) => [index + 1, () => pickNumber(index)])))
</script>

<template>
  <fieldset class="stack" :aria-label="t('act.action')">
    <h3 class="caption">{{ t('act.action') }}</h3>
    <div class="wrap">
      <label
        v-for="{ id, label, unable, about } in shown"
        :key="id"
        class="pill"
        :class="{ dim: unable }"
        :title="unable ?? about ?? undefined"
      >
        <input type="radio" name="action" :checked="id === picked" @change="$emit('pick', id)" /><span
          v-if="numberOf(id)"
          class="number"
          aria-hidden="true"
          >{{ numberOf(id) }}</span
        ><span class="clip">{{ label }}</span>
      </label>
      <button
        v-if="rest.length > 0 && everyday.length > 0"
        type="button"
        class="button quiet"
        :aria-expanded="showAll"
        @mousedown.prevent
        @click="showAll = !showAll"
      >
        {{ t(showAll ? 'act.fewer' : 'act.more') }}<component :is="showAll ? ChevronUp : ChevronDown" />
      </button>
    </div>
  </fieldset>
</template>

<style scoped>
.number {
  color: var(--ink-soft);
  font-size: var(--text-xs);
}
</style>
