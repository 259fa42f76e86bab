<script setup lang="ts">
import { useI18n } from 'vue-i18n'

const { t } = useI18n()
</script>

<template>
  <p class="row hint"><i class="before" />{{ t('odds.before') }}<i />{{ t('odds.after') }}</p>
</template>

<style scoped>
i {
  width: 20px;
  border-top: 3px solid var(--accent);
}

.before {
  border-top: 1px dashed var(--ink);
}
</style>
