<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Audience } from '../../engine/events'
import type { EntryView } from '../../views/gm/log'
import { useApp } from '../app/store'
import AudienceChoice from '../controls/AudienceChoice.vue'

const props = defineProps<{ entry: EntryView }>()
const app = useApp()
const { t } = useI18n()

/** The place of the chosen line; null for the whole entry. */
const place = ref<number | null>(null)

const lines = computed(() =>
  props.entry.lines.filter(({ kind, place }) => place !== null && kind !== 'override' && kind !== 'heading'),
)
const line = computed(() => lines.value.find((one) => one.place === place.value))
const named = (audience: Audience | null): string[] => (Array.isArray(audience) ? audience : [])

const audience = computed((): Audience => {
  const { revealed, inView } = props.entry
  if (line.value) return line.value.audience
  if (revealed === 'all' || props.entry.audience === 'all' || inView) return 'all'
  const all = [...new Set([...named(props.entry.audience), ...named(revealed)])]
  return all.length > 0 ? all : 'gm'
})

async function change(to: Audience): Promise<void> {
  const was = audience.value
  const which = { entry: props.entry.id, ...(place.value !== null && { line: place.value }) }
  const newly = named(to).filter((who) => !named(was).includes(who))
  if (to === was) return
  if (to === 'all' || (was !== 'all' && newly.length > 0))
    await app.command({ kind: 'reveal', secret: which, to: to === 'all' ? to : newly })
  else await app.command({ kind: 'conceal', ...which, to })
}
</script>

<template>
  <h3 class="caption">{{ t('audience.seenBy') }}</h3>
  <select v-if="entry.byLine && lines.length > 1" v-model="place" class="input" :aria-label="t('secrets.which')">
    <option :value="null">{{ t('secrets.wholeEntry') }}</option>
    <option v-for="one in lines" :key="one.place!" :value="one.place">
      {{ one.text.length > 80 ? `${one.text.slice(0, 79)}…` : one.text }}
    </option>
  </select>
  <p v-if="line?.isChange && audience !== 'all'" class="hint">{{ t('secrets.onCard') }}</p>
  <AudienceChoice v-else :model-value="audience" @update:model-value="change" />
</template>
