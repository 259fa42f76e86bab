<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { OpenedTable } from '../../app/transfer/importer'

const props = defineProps<{ file: OpenedTable }>()
const emit = defineEmits<{ reread: [chosen: Pick<OpenedTable, 'encoding' | 'sheet'>] }>()
const { t } = useI18n()

const encoding = computed({
  get: () => (props.file.guessed ? null : props.file.encoding),
  set: (encoding) => emit('reread', { encoding, sheet: null }),
})
</script>

<template>
  <label>
    <span class="hint">{{ t('transfer.encoding') }}</span>
    <select v-model="encoding" class="input">
      <option v-if="file.guessed" :value="null" disabled>{{ t('transfer.pickEncoding') }}</option>
      <option v-for="name in file.encodings" :key="name" :value="name">
        {{ file.samples[name] ? `${name}: ${file.samples[name]}` : name }}
      </option>
    </select>
  </label>
</template>
