<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { ThingAction } from '../../views/gm/scene'
import ActionInputs from '../action/ActionInputs.vue'
import TargetChoice from '../action/TargetChoice.vue'
import { useApp } from '../app/store'

const props = defineProps<{ thing: string; action: ThingAction }>()
const emit = defineEmits<{ taken: [accepted: Promise<boolean>] }>()
const app = useApp()
const { t } = useI18n()
const targets = ref<string[]>([])
const inputs = reactive(new Map<string, string>())
const aimed = computed(() => props.action.on !== 'nobody')

function take(): void {
  const intent = { action: props.action.id, actors: [], targets: targets.value, inputs: [...inputs] }
  emit(
    'taken',
    app.command({
      kind: 'act',
      ...intent,
      action: `${intent.action}/${props.thing}`,
      override: false,
      realDice: false,
    }),
  )
}
</script>

<template>
  <form class="stack" :class="{ wide: aimed || action.inputs.length > 0 }" @submit.prevent="take">
    <TargetChoice
      v-if="aimed"
      v-model="targets"
      :title="`${action.label}: ${t(action.on === 'targets' ? 'act.targets' : 'act.target')}`"
      :candidates="app.board.cards"
      :many="action.on === 'targets'"
    />
    <ActionInputs :action="action.id" :fields="action.inputs" :typed="inputs" />
    <button class="button" :title="action.about ?? undefined">
      <span class="clip">{{ action.label }}</span>
    </button>
  </form>
</template>

<style scoped>
.wide {
  width: 100%;
  padding-top: var(--space-2);
  border-top: 1px solid var(--line);
}
</style>
