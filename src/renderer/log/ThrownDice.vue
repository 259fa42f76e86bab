<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { FaceLine, PoolLine } from '../../knowledge/told'
import { tinted } from './tint'

defineProps<{ pools: PoolLine[] }>()
const { t } = useI18n()

/** Each die as it stands, with what it showed before it was rerolled. */
function diceOf({ faces }: PoolLine): (FaceLine & { before: string })[] {
  const before: string[] = []
  return faces.flatMap((face) => {
    if (!face.replaced) return { ...face, before: before.splice(0).join('→') }
    before.push(face.text)
    return []
  })
}
</script>

<template>
  <span class="wrap thrown">
    <span
      v-for="(pool, index) in pools.filter(({ faces }) => faces.length > 0)"
      :key="index"
      class="wrap pool"
      :style="tinted(pool.tint)"
    >
      <span v-if="pool.label ?? pools.length > 1" class="hint">{{ pool.label ?? pool.dice }}</span>
      <span
        v-for="({ text, counts, before }, die) in diceOf(pool)"
        :key="die"
        class="face figure"
        :class="{ dropped: !counts }"
        :title="before ? t('log.rerolled', { before }) : undefined"
        ><span v-if="before" class="before">{{ before }}→</span>{{ text }}</span
      >
    </span>
  </span>
</template>

<style scoped>
.thrown {
  gap: 3px var(--space-2);
}

.pool {
  gap: 3px;
}

.before {
  font-size: var(--text-xs);
  font-weight: 400;
}

.dropped {
  border-style: dashed;
  background: none;
  color: var(--ink-faint);
  text-decoration: line-through;
}
</style>
