<script setup lang="ts">
import { EyeOff, Minus, Plus } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { ToldThing } from '../../knowledge/told'
import IconButton from '../controls/IconButton.vue'
import ClockFace from './ClockFace.vue'

/** `unknown` is set where the players do not see it as it is. With `save` its pools can be changed on the spot. */
const props = defineProps<{ thing: ToldThing; unknown?: boolean; save?: (id: string, value: number) => unknown }>()
const { t } = useI18n()

/** A thing's only clock stands for the thing itself. */
const clock = computed(() => {
  const [only, another] = props.thing.pools.filter((pool) => pool.clock)
  return another ? undefined : only
})
const counters = computed(() => [
  ...props.thing.pools.filter((pool) => pool !== clock.value),
  ...props.thing.numbers.map((number) => ({ ...number, max: null, clock: false, grave: false })),
])
const saving = (id: string): ((value: number) => unknown) | undefined =>
  props.save && ((value) => props.save!(id, value))
</script>

<template>
  <div class="row thing" :class="{ secret: thing.secret }" role="group" :aria-label="thing.name">
    <ClockFace v-if="clock" :pool="clock" :label="thing.name" :save="saving(clock.id)" />
    <div class="wrap grow parts">
      <span class="name" :class="{ alone: counters.length > 1 && !clock }" :title="thing.kind">
        <EyeOff v-if="unknown" role="img" aria-hidden="false" :aria-label="t('scene.secret')" />{{ thing.name }}
      </span>
      <span v-if="clock" class="figure"
        >{{ clock.value ?? '?' }}<span class="hint">/{{ clock.max }}</span></span
      >
      <span v-for="{ id, label, value, max, ...look } in counters" :key="id" class="row counter">
        <ClockFace
          v-if="look.clock && max !== null"
          :pool="{ value, max, grave: look.grave }"
          :label="label"
          :save="saving(id)"
        />
        <span class="hint clip">{{ label }}</span>
        <IconButton
          v-if="save && !look.clock"
          small
          :icon="Minus"
          :label="t('app.less', { what: label })"
          @mousedown.prevent
          @click="save(id, (value ?? 0) - 1)"
        />
        <span class="figure count"
          >{{ value ?? '?' }}<span v-if="max !== null" class="hint">/{{ max }}</span></span
        >
        <IconButton
          v-if="save && !look.clock"
          small
          :icon="Plus"
          :label="t('app.more', { what: label })"
          @mousedown.prevent
          @click="save(id, (value ?? 0) + 1)"
        />
      </span>
      <span v-for="{ id, label, value } in thing.fields" :key="id" class="hint clip" :title="value"
        >{{ label }}: {{ value }}</span
      >
    </div>
    <slot />
  </div>
</template>

<style scoped>
.thing {
  min-height: 32px;
  padding: 2px 2px 2px var(--space-2);
  border: 1px solid var(--line);
  border-radius: var(--radius-s);
  background: var(--raised);
}

.thing:has(> .clock) {
  padding-left: var(--space-1);
}

.secret {
  border: 1px dashed var(--cool);
}

.parts {
  gap: 0 var(--space-2);
  padding-right: var(--space-1);
}

.name {
  flex: 1 1 auto;
  font-weight: 600;
  line-height: 1.25;
  overflow-wrap: anywhere;
}

.clock + .parts .name {
  flex-basis: 60%;
}

.alone {
  flex-basis: 100%;
  padding-top: 2px;
}

.name > svg {
  width: 14px;
  margin-right: var(--space-1);
  color: var(--cool);
  vertical-align: -3px;
}

.counter {
  --clock: 26px;
  gap: 3px;
}

.counter > .button.small {
  width: 18px;
}

.counter > .button svg {
  width: 13px;
}

.count {
  flex: none;
}
</style>
