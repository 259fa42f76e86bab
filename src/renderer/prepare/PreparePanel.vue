<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { useApp } from '../app/store'
import TemplateList from '../cast/TemplateList.vue'
import SubmitLine from '../controls/SubmitLine.vue'
import PreparedEncounter from './PreparedEncounter.vue'

const app = useApp()
const { t } = useI18n()
</script>

<template>
  <div class="scroll page">
    <section class="stack">
      <h2>{{ t('prepare.encounters') }}</h2>
      <p class="hint">{{ t('prepare.hint') }}</p>
      <PreparedEncounter v-for="prepared in app.board.prepared" :key="prepared.id" :prepared="prepared" />
      <SubmitLine
        :label="t('prepare.create')"
        :submit="(name) => app.command({ kind: 'prepare', id: null, name, members: [] })"
      />
    </section>
    <section class="stack">
      <h2>{{ t('prepare.bestiary') }}</h2>
      <p class="hint">{{ t('prepare.ownHint') }}</p>
      <TemplateList wide />
    </section>
  </div>
</template>
