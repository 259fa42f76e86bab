<script setup lang="ts">
import { HandHelping } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { CommandOf } from '../../campaign/command'
import { useApp } from '../app/store'
import IconButton from '../controls/IconButton.vue'
import PopupPanel from '../controls/PopupPanel.vue'

const props = defineProps<{ from: string; title: string; what: CommandOf<'give'>['what']; disabled?: boolean }>()
const app = useApp()
const { t } = useI18n()
const count = ref('')

const takers = computed(() => {
  const { cards, scene } = app.board
  const people = cards
    .filter(({ state }) => state !== 'out')
    .toSorted((a, b) => Number(b.friendly) - Number(a.friendly))
  return [
    { id: scene.stash.owner, name: t('belongings.stash') },
    ...people,
    { id: null, name: t('belongings.nobody') },
  ].filter(({ id }) => id !== props.from)
})

const give = (to: string | null): Promise<boolean> =>
  app.command({
    kind: 'give',
    from: props.from,
    to,
    what: 'key' in props.what ? props.what : { ...props.what, count: count.value },
  })
</script>

<template>
  <PopupPanel align="end" :width="280" @update:open="count = 'count' in what ? what.count : ''">
    <template #trigger
      ><IconButton :icon="HandHelping" :label="t('belongings.give', { title })" :disabled="disabled"
    /></template>
    <template #default="{ closeAfter }">
      <h3 class="caption">{{ t('belongings.give', { title }) }}</h3>
      <label v-if="'count' in what && what.count !== '1'" class="row">
        {{ t('cast.howMany') }}<input v-model="count" class="input" inputmode="numeric" />
      </label>
      <div class="scroll takers">
        <button v-for="{ id, name } in takers" :key="id ?? ''" class="menu-item" @click="closeAfter(give(id))">
          <span class="clip">{{ name }}</span>
        </button>
      </div>
    </template>
  </PopupPanel>
</template>

<style scoped>
label {
  white-space: nowrap;
}

.takers {
  max-height: 300px;
}
</style>
