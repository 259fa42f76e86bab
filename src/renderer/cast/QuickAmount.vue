<script setup lang="ts">
import { Diff, HeartCrack, HeartPlus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { CardView } from '../../knowledge/card'
import { useApp } from '../app/store'
import IconButton from '../controls/IconButton.vue'
import PopupPanel from '../controls/PopupPanel.vue'

const props = defineProps<{ card: CardView }>()
const app = useApp()
const { t } = useI18n()
const amount = ref('')

const actions = computed(() => {
  const { damage, healing } = app.board.quick
  return [damage && { ...damage, icon: HeartCrack }, healing && { ...healing, icon: HeartPlus }].filter(
    (action) => action !== null,
  )
})

/** It is an action like any other, so the game's rules for damage apply. */
function apply({ id, input }: { id: string; input: string }): Promise<boolean> {
  return app.command({
    kind: 'act',
    action: id,
    actors: [],
    targets: [props.card.id],
    inputs: [[input, amount.value]],
    override: false,
    realDice: false,
  })
}
</script>

<template>
  <PopupPanel v-if="actions[0]" side="right" :width="330" @update:open="amount = ''">
    <template #trigger
      ><IconButton small :icon="Diff" :label="t('cast.quick', { name: card.name })" @click.stop
    /></template>
    <template #default="{ closeAfter }">
      <form class="row" @submit.prevent="closeAfter(apply(actions[0]))">
        <input v-model="amount" class="input" :aria-label="t('cast.amount')" :placeholder="t('cast.amountHint')" />
        <button
          v-for="(action, index) in actions"
          :key="action.id"
          class="button"
          :class="{ primary: index === 0 }"
          @click.prevent="closeAfter(apply(action))"
        >
          <component :is="action.icon" />{{ action.label }}
        </button>
      </form>
    </template>
  </PopupPanel>
</template>
