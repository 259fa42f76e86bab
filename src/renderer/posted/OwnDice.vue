<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useApp } from '../app/store'

const props = defineProps<{ who: string; realDice: boolean }>()
const app = useApp()
const { t } = useI18n()
const hasPlayer = computed(
  () => app.board.forum.byPost && app.board.cards.some(({ id, friendly }) => id === props.who && friendly),
)
const on = computed(() => (hasPlayer.value ? !app.board.forum.unplayed.includes(props.who) : props.realDice))

function toggle(): Promise<boolean> {
  if (!hasPlayer.value) return app.edit(props.who, { kind: 'realDice', on: !on.value })
  const others = app.board.forum.unplayed.filter((id) => id !== props.who)
  const unplayed = on.value ? [...others, props.who] : others
  return app.command({ kind: 'setForum', forum: { ...app.board.forum, unplayed } })
}
</script>

<template>
  <label class="row">
    <input type="checkbox" :checked="on" @change="toggle" />{{ t(hasPlayer ? 'posted.rollsOwn' : 'sheet.realDice') }}
  </label>
</template>
