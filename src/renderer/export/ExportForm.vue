<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { ExportChoice } from '../../app/export/choice'
import { useApp } from '../app/store'
import { detailOf, DETAILS, flagsOf, LANGUAGE_NAMES } from './labels'
import RangeChoice from './RangeChoice.vue'
import { useExport } from './store'

const choice = defineModel<ExportChoice>({ required: true })
const app = useApp()
const exporting = useExport()
const { t } = useI18n()
const party = computed(() => app.board.cards.filter(({ friendly }) => friendly))
</script>

<template>
  <div>
    <fieldset class="stack">
      <legend class="caption">{{ t('export.format') }}</legend>
      <div class="formats">
        <label v-for="format in exporting.options?.formats" :key="format" class="pill">
          <input v-model="choice.format" type="radio" name="format" :value="format" />
          {{ t(`export.formats.${format}`) }}
        </label>
      </div>
      <p class="hint about">{{ t(`export.about.${choice.format}`) }}</p>
    </fieldset>
    <RangeChoice :range="choice.range" />
    <label class="stack">
      <span class="caption">{{ t('export.reader') }}</span>
      <select v-model="choice.reader" class="input">
        <option value="players">{{ t('export.readers.players') }}</option>
        <option value="gm">{{ t('export.readers.gm') }}</option>
        <optgroup v-if="party.length > 0" :label="t('export.readers.characters')">
          <option v-for="{ id, name } in party" :key="id" :value="{ character: id }">{{ name }}</option>
        </optgroup>
      </select>
    </label>
    <fieldset>
      <legend class="caption">{{ t('export.language') }}</legend>
      <div class="wrap">
        <label v-for="(name, language) in LANGUAGE_NAMES" :key="language" class="pill">
          <input v-model="choice.language" type="radio" name="language" :value="language" />{{ name }}
        </label>
      </div>
    </fieldset>
    <fieldset v-if="choice.range.kind !== 'sheet'" class="stack">
      <legend class="caption">{{ t('export.detail') }}</legend>
      <div class="wrap">
        <label v-for="detail in DETAILS" :key="detail" class="pill">
          <input
            type="radio"
            name="detail"
            :checked="detail === detailOf(choice)"
            @change="Object.assign(choice, flagsOf(detail))"
          />
          {{ t(`export.${detail}`) }}
        </label>
      </div>
      <label class="row">
        <input v-model="choice.closing" type="checkbox" :disabled="choice.format === 'csv'" />{{ t('export.closing') }}
      </label>
      <label class="row" :title="t('export.forum.foeNumbersAbout')">
        <input
          type="checkbox"
          :checked="exporting.options?.forum.foeNumbers"
          @change="exporting.share({ foeNumbers: !exporting.options?.forum.foeNumbers })"
        />{{ t('export.forum.foeNumbers') }}
      </label>
    </fieldset>
  </div>
</template>

<style scoped>
legend {
  margin-bottom: var(--space-2);
}

/* Those for a post fill two rows, and those for a file the third. */
.formats {
  display: grid;
  grid-template-columns: repeat(12, 1fr);
  gap: 6px;
}

.formats .pill {
  grid-column: span 4;
  justify-content: center;
}

.formats .pill:nth-child(n + 7) {
  grid-column: span 3;
}

/* Two lines, so that the fields below stay where they are. */
.about {
  min-height: 2lh;
}
</style>
