<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useApp } from '../app/store'
import { useFocus } from '../board/focus'

defineProps<{ wide?: boolean }>()
const COUNTS = [1, 2, 3, 5, 10]

const app = useApp()
const focus = useFocus()
const { t } = useI18n()
const count = ref(1)

const sides = computed(() =>
  app.board.sides.map((side) => ({
    ...side,
    templates: app.board.templates.filter((template) => template.side === side.id),
  })),
)

/** A newcomer to the party needs a name and a sheet; a foe is ready as it is. */
async function add(template: string | null): Promise<void> {
  const known = new Set(app.board.cards.map(({ id }) => id))
  await app.command({ kind: 'add', template, count: count.value })
  const added = app.board.cards.find(({ id }) => !known.has(id))
  if (added?.friendly && !app.board.encounter) focus.show('sheet', added.id)
}
</script>

<template>
  <div class="stack">
    <fieldset v-if="!wide" class="wrap" :aria-label="t('cast.howMany')">
      <span class="hint grow">{{ t('cast.howMany') }}</span>
      <label v-for="one in COUNTS" :key="one" class="pill"
        ><input v-model="count" type="radio" name="count" :value="one" />{{ one }}</label
      >
    </fieldset>
    <template v-for="(side, index) in sides" :key="side.id">
      <h3 v-if="index === 0 || side.templates.length > 0" class="caption">{{ side.label }}</h3>
      <div :class="{ wide }">
        <button
          v-for="template in side.templates"
          :key="template.id"
          class="menu-item"
          :aria-label="template.label"
          @click="add(template.id)"
        >
          <Plus />
          <span
            ><strong>{{ template.label }}</strong
            ><span v-if="template.about" class="hint about">{{ template.about }}</span></span
          >
        </button>
        <button v-if="index === 0" class="menu-item" @click="add(null)"><Plus />{{ t('cast.blank') }}</button>
      </div>
    </template>
  </div>
</template>

<style scoped>
.about {
  display: block;
}

svg {
  color: var(--accent);
}

.wide {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-2);
  margin-bottom: var(--space-2);
}

.wide .menu-item {
  gap: var(--space-3);
  padding: var(--space-3);
  border: 1px solid var(--line);
}
</style>
