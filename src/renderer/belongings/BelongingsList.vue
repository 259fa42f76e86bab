<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { BelongingsView } from '../../views/gm/belongings'
import { useApp } from '../app/store'
import NumberEntry from '../controls/NumberEntry.vue'
import SubmitLine from '../controls/SubmitLine.vue'
import GiveButton from './GiveButton.vue'

const props = defineProps<{ belongings: BelongingsView }>()
const app = useApp()
const { t } = useI18n()

function gain(name: string | null, count: number): Promise<boolean> {
  const ends = count < 0 ? { from: props.belongings.owner, to: null } : { from: null, to: props.belongings.owner }
  return app.command({ kind: 'give', ...ends, what: { name, count: `${Math.abs(count)}` } })
}

function recount(name: string | null, had: number, typed: string): Promise<boolean> | boolean {
  const [, sign, digits] = /^([-+]?)(\d{1,12})$/.exec(typed.trim().replace('−', '-')) ?? []
  if (!digits) app.warn(t('belongings.notANumber'))
  const by = sign ? Number(sign + digits) : Number(digits) - had
  return digits !== undefined && (by === 0 || gain(name, by))
}

/** As in "3 candles". */
function add(typed: string): Promise<boolean> {
  const [, count = '1', name = ''] = /^\s*(?:(\d{1,12})\s+)?(.*)$/.exec(typed) ?? []
  return gain(name, Number(count))
}
</script>

<template>
  <div class="stack">
    <div
      v-for="{ name, count } in [{ name: null, count: belongings.money }, ...belongings.goods]"
      :key="name ?? ''"
      class="row"
    >
      <span class="grow clip">{{ name ?? t('belongings.money') }}</span>
      <NumberEntry
        class="count"
        :label="name ?? t('belongings.money')"
        :value="`${count}`"
        :save="(typed) => recount(name, count, typed)"
      />
      <GiveButton
        :from="belongings.owner"
        :title="name ?? t('belongings.money')"
        :what="{ name, count: `${count}` }"
        :disabled="count === 0"
      />
    </div>
    <div v-for="{ key, title } in belongings.items" :key="key" class="row">
      <span class="grow clip">{{ title }}</span>
      <GiveButton :from="belongings.owner" :title="title" :what="{ key }" />
    </div>
    <SubmitLine :label="t('belongings.add')" :submit="add" />
  </div>
</template>

<style scoped>
.count {
  flex: 0 0 140px;
}
</style>
