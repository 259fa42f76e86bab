<script setup lang="ts">
import { Eye } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import type { SecretView } from '../../knowledge/secret-views'
import { useApp } from '../app/store'

/** `owner` is the member of the party whose secrets they are, who can be told alone. */
defineProps<{ secrets: SecretView[]; owner?: { id: string; name: string } | undefined }>()
const app = useApp()
const { t } = useI18n()

const reveal = ({ fact }: SecretView, to: 'all' | string[]): Promise<boolean> =>
  app.command({ kind: 'reveal', secret: { fact }, to })

const about = ({ seen, knownTo }: SecretView): string =>
  [
    seen === null ? t('secrets.playersSeeNothing') : t('secrets.playersSee', { value: seen }),
    ...(knownTo.length > 0 ? [t('secrets.knownTo', { names: knownTo.join(', ') })] : []),
  ].join(' · ')
</script>

<template>
  <div v-for="secret in secrets" :key="secret.fact" class="row">
    <span class="grow secret">
      <strong>{{ secret.truth }}</strong>
      <span class="hint">{{ about(secret) }}</span>
    </span>
    <button
      v-if="owner && !secret.knownTo.includes(owner.name)"
      class="button quiet small tell"
      @click="reveal(secret, [owner.id])"
    >
      <span class="clip">{{ t('secrets.tell', { name: owner.name }) }}</span>
    </button>
    <button
      class="button small"
      :aria-label="t('secrets.revealWhat', { what: secret.truth })"
      @click="reveal(secret, 'all')"
    >
      <Eye />{{ t('secrets.reveal') }}
    </button>
  </div>
  <p class="hint">{{ t('secrets.revealHint') }}</p>
</template>

<style scoped>
.secret {
  display: grid;
  overflow-wrap: anywhere;
}

.tell {
  max-width: 130px;
}
</style>
