<script setup lang="ts">
import { Check, Copy, Mail } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { NextPost } from '../../app/export/forum'
import { commitBeforeLeaving } from '../app/closing'
import ModalDialog from '../controls/ModalDialog.vue'
import { usePosting } from './post-store'
import PostRows from './PostRows.vue'

const props = defineProps<{ post: NextPost }>()
const posting = usePosting()
const { t } = useI18n()
const main = useTemplateRef('main')

/** Each text that has a button of its own, in the order in which Enter copies them. */
const pieces = computed(() =>
  [{ to: null, parts: props.post.parts }, ...props.post.privately].flatMap(({ to, parts }) =>
    parts.map((text, index) => {
      const part = parts.length > 1 ? [t('export.post.part', { number: index + 1, count: parts.length })] : []
      const name =
        to === null ? (part[0] ?? t('export.post.whole')) : [t('export.post.to', { to }), ...part].join(' · ')
      const copy = to === null && parts.length === 1 ? t('export.post.copyWhole') : t('export.post.copy', { name })
      return { name, copy, text, isPrivate: to !== null }
    }),
  ),
)

commitBeforeLeaving(posting.keep)
watch([() => posting.draft, () => posting.next], () => posting.draft ?? main.value?.focus(), { flush: 'post' })
</script>

<template>
  <ModalDialog
    :title="t('export.post.title', { format: t(`export.formats.${post.format}`) })"
    :width="820"
    @close="posting.close()"
  >
    <div v-if="pieces.length > 1 || post.privately.length > 0" class="stack pieces">
      <p v-if="post.privately.length > 0" class="warning mild" role="status">
        <Mail />{{ t('export.post.private', post.privately.length) }}
      </p>
      <div v-for="({ name, copy, text, isPrivate }, place) in pieces" :key="place" class="row">
        <strong class="name">{{ name }}</strong>
        <span class="hint grow clip" :title="isPrivate ? text : undefined">
          {{ isPrivate ? text : t('export.post.length', text.length) }}
        </span>
        <button class="button small" :aria-label="copy" @click="posting.copy(place)">
          <template v-if="posting.copied.has(place)"><Check />{{ t('export.done') }}</template>
          <template v-else><Copy />{{ t('export.copy') }}</template>
        </button>
      </div>
    </div>
    <PostRows v-if="post.rows.length > 0" :rows="post.rows" />
    <template #footer>
      <p class="hint grow">{{ t(posting.counted ? 'export.post.counted' : 'export.post.notYet') }}</p>
      <button ref="main" class="button primary" autofocus @click="posting.copy()">
        <Copy /><span class="clip">{{ pieces[posting.next]?.copy }}</span
        ><kbd aria-hidden="true">Enter</kbd>
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.pieces {
  grid-template-columns: minmax(0, 1fr);
  padding-bottom: var(--space-3);
  border-bottom: 1px solid var(--line);
}

.name {
  flex: none;
  max-width: 50%;
}
</style>
