<script setup lang="ts">
import { FileDown } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import { useMoving } from './store'

const moving = useMoving()
const { t } = useI18n()
</script>

<template>
  <button class="button quiet small" :title="t('moving.importHint')" @click="moving.open(null)">
    <FileDown />{{ t('moving.import') }}
  </button>
</template>
