<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { ForumSettings } from '../../campaign/forum-settings'
import { useApp } from '../app/store'
import VenueChoice from './VenueChoice.vue'

const app = useApp()
const { t } = useI18n()
const set = (change: Partial<ForumSettings>): Promise<boolean> =>
  app.command({ kind: 'setForum', forum: { ...app.board.forum, ...change } })
</script>

<template>
  <section class="stack">
    <h3 class="caption">{{ t('posted.venue.title') }}</h3>
    <VenueChoice :model-value="app.board.forum.byPost" @update:model-value="set({ byPost: $event })" />
    <!-- By post, this is among the forum's settings. -->
    <label v-if="!app.board.forum.byPost" class="row">
      <input
        type="checkbox"
        :checked="app.board.forum.foeNumbers"
        @change="set({ foeNumbers: !app.board.forum.foeNumbers })"
      />
      {{ t('export.forum.foeNumbers') }}
    </label>
  </section>
</template>

<style scoped>
section {
  padding-bottom: var(--space-3);
  border-bottom: 1px solid var(--line);
}
</style>
