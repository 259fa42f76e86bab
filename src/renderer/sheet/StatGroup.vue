<script setup lang="ts">
import { TriangleAlert, X } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Edit } from '../../campaign/command'
import type { GroupView } from '../../views/gm/sheet'
import FieldControl from '../controls/FieldControl.vue'
import IconButton from '../controls/IconButton.vue'
import NumberEntry from '../controls/NumberEntry.vue'
import PickList from '../controls/PickList.vue'
import SubmitLine from '../controls/SubmitLine.vue'
import ClockFace from '../scene/ClockFace.vue'

const props = defineProps<{ group: GroupView; showAll: boolean; edit: (edit: Edit) => Promise<boolean> }>()
const { t } = useI18n()

const stats = computed(() => props.group.stats.filter(({ relevant }) => relevant || props.showAll))
const fields = computed(() => props.group.fields.filter(({ relevant }) => relevant || props.showAll))
/** One price for the whole group is said once, in its heading. */
const commonCost = computed(() => {
  const costs = new Set(stats.value.map(({ price }) => price?.cost))
  return costs.size === 1 ? [...costs][0] : undefined
})
</script>

<template>
  <section v-if="stats.length + fields.length > 0 || group.takesOwnSkills" class="group" :aria-label="group.label">
    <div v-if="group.label" class="row heading">
      <h3 class="caption grow">{{ group.label }}</h3>
      <span v-if="commonCost !== undefined" class="hint">{{ t('sheet.stepCost', commonCost) }}</span>
    </div>
    <div v-for="stat in stats" :key="stat.id" class="row stat" :title="stat.about ?? undefined">
      <span class="grow">
        {{ stat.label }}
        <span v-if="stat.price && commonCost === undefined" class="hint">{{
          t('sheet.stepCost', stat.price.cost)
        }}</span>
      </span>
      <span v-if="stat.price?.broken" class="broken row"
        ><TriangleAlert />{{ stat.price.min }}…{{ stat.price.max }}</span
      >
      <ClockFace
        v-if="stat.clock && stat.max !== null"
        :pool="{ value: stat.base, max: stat.max, ...stat.clock }"
        :label="stat.label"
        :save="(value) => edit({ kind: 'stat', id: stat.id, value: `${value}` })"
      />
      <span v-if="stat.max !== null" class="hint fixed">≤ {{ stat.max }}</span>
      <span v-if="stat.modified" class="figure modified" :title="stat.modified.sum"
        >→ {{ stat.steps ? 'd' : '' }}{{ stat.modified.value }}</span
      >
      <IconButton
        v-if="stat.role === 'own'"
        small
        :icon="X"
        :label="t('app.remove', { what: stat.label })"
        @click="edit({ kind: 'removeSkill', id: stat.id })"
      />
      <output v-if="stat.role === 'derived'" class="value figure" :aria-label="stat.label">{{
        stat.base ?? '?'
      }}</output>
      <PickList
        v-else-if="stat.steps"
        class="value figure"
        :aria-label="stat.label"
        :value="`${stat.base}`"
        :options="stat.steps.map((sides) => ({ id: `${sides}`, label: `d${sides}` }))"
        :save="(value) => edit({ kind: 'stat', id: stat.id, value })"
      />
      <NumberEntry
        v-else
        takes-changes
        class="value"
        :label="stat.label"
        :value="`${stat.base ?? ''}`"
        :save="(value) => edit({ kind: 'stat', id: stat.id, value })"
      />
    </div>
    <FieldControl
      v-for="field in fields"
      :key="field.id"
      :field="field.secrecy ? { ...field, label: t(`sheet.${field.secrecy}`, { what: field.label }) } : field"
      :save="(value) => edit({ kind: 'field', id: field.id, value })"
    />
    <SubmitLine
      v-if="group.takesOwnSkills"
      :label="t('sheet.newSkill')"
      :submit="(name) => edit({ kind: 'addSkill', group: group.id, name })"
    />
  </section>
</template>

<style scoped>
.group {
  --control: 28px;
  --clock: 28px;
  display: grid;
  gap: var(--space-1);
  margin-bottom: var(--space-3);
  padding: 10px var(--space-3);
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
  background: var(--panel);
  break-inside: avoid;
}

.heading {
  margin-bottom: 2px;
}

.stat {
  min-height: var(--control);
  line-height: 1.2;
}

.value {
  flex: 0 0 92px;
  text-align: center;
}

.fixed,
.modified,
.broken {
  flex: none;
}

.modified {
  order: 1;
  color: var(--accent);
}

.broken {
  gap: var(--space-1);
  color: var(--bad);
  font-size: var(--text-s);
}
</style>
