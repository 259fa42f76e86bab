<script setup lang="ts">
import { FileDown } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import { useTransfer } from './store'

const transfer = useTransfer()
const { t } = useI18n()
</script>

<template>
  <button class="button quiet small" :title="t('transfer.importHint')" @click="transfer.open(null)">
    <FileDown />{{ t('transfer.import') }}
  </button>
</template>
