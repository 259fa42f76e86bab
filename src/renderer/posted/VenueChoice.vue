<script setup lang="ts">
import { useI18n } from 'vue-i18n'

const byPost = defineModel<boolean>({ required: true })
const { t } = useI18n()
</script>

<template>
  <div class="stack">
    <div class="wrap" role="radiogroup" :aria-label="t('posted.venue.title')">
      <label
        v-for="[value, key] in [
          [false, 'table'],
          [true, 'post'],
        ] as const"
        :key="key"
        class="pill"
      >
        <input type="radio" name="venue" :checked="byPost === value" @change="byPost = value" />
        {{ t(`posted.venue.${key}`) }}
      </label>
    </div>
    <p class="hint">{{ t(byPost ? 'posted.venue.aboutPost' : 'posted.venue.aboutTable') }}</p>
  </div>
</template>
