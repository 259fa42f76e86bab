<script setup lang="ts">
import { X } from '@lucide/vue'
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Edit } from '../../campaign/command'
import type { TraitView } from '../../views/gm/sheet'
import IconButton from '../controls/IconButton.vue'
import TextEntry from '../controls/TextEntry.vue'

const props = defineProps<{ traits: TraitView[]; edit: (edit: Edit) => Promise<boolean> }>()
const { t } = useI18n()
/** A trait that was ticked, and still needs its line. */
const explaining = ref<string | null>(null)

async function gain(id: string, note: string): Promise<boolean> {
  const gained = await props.edit({ kind: 'gain', id, note })
  if (gained) explaining.value = null
  return gained
}

function toggle({ id, held, asksFor }: TraitView): void {
  const last = held.at(-1)
  if (last) void props.edit({ kind: 'lose', key: last.key })
  else if (asksFor) explaining.value = explaining.value === id ? null : id
  else void gain(id, '')
}

const vFocus = { mounted: (field: HTMLElement): void => field.focus() }
</script>

<template>
  <section v-if="traits.length > 0" class="stack">
    <h3 class="caption">{{ t('sheet.traits') }}</h3>
    <div v-for="trait in traits" :key="trait.id">
      <label class="row">
        <input
          :key="`${trait.held.length} ${explaining}`"
          type="checkbox"
          :aria-label="trait.label"
          :checked="trait.held.length > 0"
          :indeterminate="explaining === trait.id"
          @change="toggle(trait)"
        />
        <strong class="grow">{{ trait.label }}</strong>
        <span v-if="trait.cost !== null" class="hint">{{ t('sheet.cost', trait.cost) }}</span>
      </label>
      <div class="stack more">
        <p v-if="trait.about" class="hint">{{ trait.about }}</p>
        <template v-if="trait.asksFor">
          <div v-for="{ key, note } in trait.held" :key="key" class="row">
            <TextEntry
              :aria-label="trait.asksFor"
              :placeholder="trait.asksFor"
              :value="note ?? ''"
              :save="(typed) => edit({ kind: 'markNote', key, note: typed })"
            />
            <IconButton
              v-if="trait.held.length > 1"
              :icon="X"
              :label="t('app.remove', { what: note || trait.label })"
              @click="edit({ kind: 'lose', key })"
            />
          </div>
          <template v-if="explaining === trait.id">
            <TextEntry
              v-focus
              value=""
              :aria-label="trait.asksFor"
              :placeholder="trait.asksFor"
              :save="(note) => gain(trait.id, note)"
            />
            <p class="warning mild">{{ t('sheet.needsLine', { trait: trait.label }) }}</p>
          </template>
        </template>
      </div>
    </div>
  </section>
</template>

<style scoped>
.more {
  gap: var(--space-1);
  padding-left: var(--space-5);
}
</style>
