<script setup lang="ts">
import { BookOpen, PencilRuler, Play, Puzzle, Share2 } from '@lucide/vue'
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { RulesetView } from '../../app/home/covers'
import { useApp } from '../app/store'
import PopupPanel from '../controls/PopupPanel.vue'
import { useInstall } from '../install/store'
import ProblemList from '../rules/ProblemList.vue'
import { useWorkshop } from '../workshop/store'

/** An add-on has no card, so its menu also says what it is. */
defineProps<{ ruleset: RulesetView; isAddOn?: boolean }>()
const app = useApp()
const installer = useInstall()
const workshop = useWorkshop()
const { t } = useI18n()
const open = ref(false)
</script>

<template>
  <PopupPanel v-model:open="open" :align="isAddOn ? 'start' : 'end'" :width="isAddOn ? 340 : 240">
    <template #trigger>
      <slot>
        <button class="button small add-on" :class="{ broken: ruleset.problems.length > 0 }">
          <Puzzle /><span class="clip">{{ ruleset.title }}</span>
        </button>
      </slot>
    </template>
    <template v-if="isAddOn">
      <p v-if="ruleset.about">{{ ruleset.about }}</p>
      <p v-if="ruleset.own" class="hint">{{ t('home.own', { folder: ruleset.own }) }}</p>
      <ProblemList :heading="t('home.broken')" :problems="ruleset.problems" />
    </template>
    <div @click="open = false">
      <button
        v-if="isAddOn && ruleset.demo"
        class="menu-item"
        @click="app.send('createCampaign', { game: ruleset.id, name: null })"
      >
        <Play />{{ t('home.demo') }}
      </button>
      <button class="menu-item" @click="workshop.open({ ruleset: ruleset.id })">
        <component :is="ruleset.own ? PencilRuler : BookOpen" />{{ t(ruleset.own ? 'home.edit' : 'home.read') }}
      </button>
      <button v-if="!isAddOn" class="menu-item" @click="workshop.start('addOn', ruleset.id)">
        <Puzzle />{{ t('home.newAddOn') }}
      </button>
      <button class="menu-item" @click="installer.share(ruleset.id)"><Share2 />{{ t('install.export') }}</button>
    </div>
  </PopupPanel>
</template>

<style scoped>
.add-on {
  padding-inline: var(--space-2);
  border-color: var(--line);
  background: none;
  color: var(--ink-soft);
  font-weight: 400;
}

.add-on > svg {
  width: 13px;
  color: var(--accent);
}

.broken,
.broken > svg {
  color: var(--bad);
}
</style>
