<script setup lang="ts">
import { History, SkipForward, Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useApp } from '../app/store'
import { detailOf, DETAILS, flagsOf, LANGUAGE_NAMES, useCopyLabel } from './labels'
import { useExport } from './store'

/** The dialog's list of ranges has the rest. */
const LATEST_COPIES = 4

const props = defineProps<{ closeAfter: (accepted: boolean | Promise<boolean>) => unknown }>()
const app = useApp()
const exporting = useExport()
const { t } = useI18n()
const labelOfCopy = useCopyLabel()
const latest = computed(() => exporting.options?.copies[0])
void exporting.refresh()

async function remake(number: number): Promise<void> {
  await props.closeAfter(true)
  await exporting.open({ kind: 'copy', number })
}
</script>

<template>
  <h3 class="caption">{{ t('export.forum.title') }}</h3>
  <template v-if="exporting.options">
    <div class="wrap" role="radiogroup" :aria-label="t('export.format')">
      <label
        v-for="format in exporting.options.postFormats"
        :key="format"
        class="pill"
        :title="t(`export.about.${format}`)"
      >
        <input
          type="radio"
          name="forum"
          :checked="format === exporting.options.forum.format"
          @change="exporting.share({ format })"
        />
        {{ t(`export.formats.${format}`) }}
      </label>
    </div>
    <div class="wrap" role="radiogroup" :aria-label="t('export.detail')">
      <label v-for="detail in DETAILS" :key="detail" class="pill">
        <input
          type="radio"
          name="forum-detail"
          :checked="detail === detailOf(exporting.options.forum)"
          @change="exporting.share(flagsOf(detail))"
        />
        {{ t(`export.${detail}`) }}
      </label>
    </div>
    <div class="wrap" role="radiogroup" :aria-label="t('export.language')">
      <label v-for="language in [null, 'en', 'ru'] as const" :key="`${language}`" class="pill">
        <input
          type="radio"
          name="forum-language"
          :checked="language === exporting.options.forum.language"
          @change="exporting.share({ language })"
        />
        {{ language ? LANGUAGE_NAMES[language] : t('export.forum.sameLanguage') }}
      </label>
    </div>
    <label class="row">
      <input
        type="checkbox"
        :checked="exporting.options.forum.foeNumbers"
        @change="exporting.share({ foeNumbers: !exporting.options.forum.foeNumbers })"
      />
      {{ t('export.forum.foeNumbers') }}
    </label>
    <div class="copies">
      <button
        v-for="copy in exporting.options.copies.slice(0, LATEST_COPIES)"
        :key="copy.number"
        class="menu-item"
        @click="remake(copy.number)"
      >
        <History />{{ labelOfCopy(copy) }}
      </button>
      <button v-if="latest" class="menu-item" @click="closeAfter(exporting.withdraw(latest.number))">
        <Undo2 />{{ t('export.forum.withdraw', { number: latest.number }) }}
      </button>
      <button class="menu-item" @click="closeAfter(app.send('skipNew', {}))">
        <SkipForward />{{ t('export.forum.skip') }}
      </button>
    </div>
  </template>
</template>

<style scoped>
.pill {
  flex: 1 0 auto;
  min-width: 28%;
  justify-content: center;
}

.wrap + .wrap,
.copies {
  padding-top: var(--space-2);
  border-top: 1px solid var(--line);
}
</style>
