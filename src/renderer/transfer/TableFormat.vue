<script setup lang="ts">
import EncodingChoice from './EncodingChoice.vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { OpenedTable } from '../../app/transfer/importer'
import type { TableView } from '../../views/gm/imports'

const NAMED: Record<string, string> = { '\t': 'tab', ';': 'semicolon', ',': 'comma', ' ': 'space' }

/** There is no view of a table that was refused, which another separator or encoding may mend. */
const props = defineProps<{ file: OpenedTable | null; view: TableView | null }>()
const emit = defineEmits<{ reread: [chosen: Pick<OpenedTable, 'encoding' | 'sheet'>] }>()
const separator = defineModel<string | null>('separator', { required: true })
const across = defineModel<boolean | null>('across', { required: true })
const { t } = useI18n()

const sheet = computed({ get: () => props.file!.sheet, set: (sheet) => emit('reread', { encoding: null, sheet }) })
const sign = computed({
  get: () => separator.value ?? props.view?.separator ?? null,
  set: (picked) => (separator.value = picked),
})
const turned = computed({
  get: () => across.value ?? props.view?.across ?? null,
  set: (picked) => (across.value = picked),
})
const signs = computed(() => new Set([...Object.keys(NAMED), ...(props.view?.separators ?? [sign.value ?? '|'])]))
</script>

<template>
  <EncodingChoice v-if="file?.encoding" :file="file" @reread="emit('reread', $event)" />
  <label v-if="file?.sheet">
    <span class="hint">{{ t('transfer.sheet') }}</span>
    <select v-model="sheet" class="input">
      <option v-for="name in file.sheets" :key="name" :value="name">{{ name }}</option>
    </select>
  </label>
  <label v-else>
    <span class="hint">{{ t('transfer.separator') }}</span>
    <select v-model="sign" class="input">
      <option v-for="one in signs" :key="one" :value="one">
        {{ NAMED[one] ? t(`transfer.separators.${NAMED[one]}`) : one }}
      </option>
    </select>
  </label>
  <label>
    <span class="hint">{{ t('transfer.layout') }}</span>
    <select v-model="turned" class="input">
      <option :value="false">{{ t('transfer.inRows') }}</option>
      <option :value="true">{{ t('transfer.inColumns') }}</option>
    </select>
  </label>
</template>
