<script setup lang="ts">
import { BookOpen, Copy, Ellipsis, Pencil, Puzzle, Trash2 } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import type { WorkshopRuleset } from '../../app/workshop/ruleset-list'
import { useApp } from '../app/store'
import IconButton from '../controls/IconButton.vue'
import PopupPanel from '../controls/PopupPanel.vue'
import { useWorkshop } from './store'

const props = defineProps<{ item: WorkshopRuleset }>()
const emit = defineEmits<{ gone: [] }>()
const app = useApp()
const workshop = useWorkshop()
const { t } = useI18n()

async function trash(): Promise<void> {
  await app.ask('workshopTrash', { ruleset: props.item.folder })
  emit('gone')
}
</script>

<template>
  <article class="ruleset stack" :aria-label="item.title">
    <div class="row">
      <h3 class="grow">{{ item.title }}</h3>
      <PopupPanel align="end" :width="280">
        <template #trigger
          ><IconButton small :icon="Ellipsis" :label="t('workshop.more', { what: item.title })"
        /></template>
        <div>
          <button class="menu-item" @click="workshop.start('copy', item.folder)">
            <Copy />{{ t('workshop.copy') }}
          </button>
          <button v-if="!item.shipped" class="menu-item" @click="trash"><Trash2 />{{ t('workshop.trash') }}</button>
        </div>
      </PopupPanel>
    </div>
    <p class="wrap hint facts">
      <span>{{ item.base === null ? t('workshop.list.game') : t('workshop.list.addOn', { game: item.base }) }}</span>
      <span v-if="!item.shipped">{{ item.name }}</span>
      <span v-if="item.unsaved" class="unsaved">{{ t('workshop.unsaved') }}</span>
      <span v-if="item.errors > 0" class="errors">{{ t('workshop.errors', item.errors) }}</span>
    </p>
    <p class="about grow">{{ item.about }}</p>
    <div class="wrap">
      <button class="button" @click="workshop.open({ ruleset: item.folder })">
        <component :is="item.shipped ? BookOpen : Pencil" />
        {{ t(item.shipped ? 'workshop.list.read' : 'workshop.list.edit') }}
      </button>
      <button class="button quiet" @click="workshop.start('addOn', item.folder)">
        <Puzzle />{{ t('workshop.newAddOn') }}
      </button>
    </div>
  </article>
</template>

<style scoped>
.ruleset {
  padding: var(--space-4);
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
  background: var(--panel);
}

h3 {
  font: 600 var(--text-l) / 1.2 var(--font-story);
}

.facts {
  gap: 0 var(--space-3);
}

.about {
  color: var(--ink-soft);
}

.unsaved {
  color: var(--accent-strong);
}

.errors {
  color: var(--bad);
}
</style>
