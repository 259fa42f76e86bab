<script setup lang="ts">
import { Ban, EyeOff } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import type { BoardView } from '../../views/gm/board'
import ShortName from '../controls/ShortName.vue'

const props = defineProps<{
  title: string
  candidates: BoardView['cards']
  many: boolean
  refusals?: [string, string][]
}>()
const chosen = defineModel<string[]>({ required: true })
const { t } = useI18n()

const refusalOf = (who: string): string | undefined => props.refusals?.find(([id]) => id === who)?.[1]

function toggle(id: string): void {
  if (!props.many) chosen.value = [id]
  else chosen.value = chosen.value.includes(id) ? chosen.value.filter((other) => other !== id) : [...chosen.value, id]
}
</script>

<template>
  <fieldset class="stack" :aria-label="title">
    <h3 class="caption">{{ title }}</h3>
    <p v-if="candidates.length === 0" class="hint">{{ t('act.nobody') }}</p>
    <div class="wrap list">
      <!-- By place, since the whole list is another whenever the turn passes to the other side. Checkboxes are not reused as
 radios, of which the browser would untick all but one. -->
      <label
        v-for="({ id, name, bars, state, friendly, hidden }, place) in candidates"
        :key="`${many} ${place}`"
        class="pill"
        :class="{ dim: state === 'out' || refusalOf(id) }"
        :title="refusalOf(id) ?? (hidden ? `${name} · ${t('cast.hidden')}` : name)"
      >
        <input
          :type="many ? 'checkbox' : 'radio'"
          name="target"
          :aria-label="name"
          :checked="chosen.includes(id)"
          @change="toggle(id)"
        />
        <span class="side" :class="{ friendly }" />
        <ShortName :name="name" />
        <Ban v-if="refusalOf(id)" class="count" />
        <EyeOff v-if="hidden" class="count" />
        <span v-if="bars[0]" class="hint count">{{ bars[0].value }}/{{ bars[0].max }}</span>
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
.list {
  max-height: 122px;
  margin: -3px;
  padding: 3px;
  overflow: auto;
}

.count {
  flex: none;
  color: var(--ink-soft);
}

/* A diamond for a foe and a dot for a friend, so that colour is not the only sign. */
.side {
  flex: none;
  width: 7px;
  height: 7px;
  background: var(--bad);
  pointer-events: none;
  rotate: 45deg;
}

.friendly {
  border-radius: 50%;
  background: var(--cool);
}
</style>
