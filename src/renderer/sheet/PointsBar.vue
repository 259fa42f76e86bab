<script setup lang="ts">
import { Coins, TriangleAlert } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import type { SheetView } from '../../views/gm/sheet'

defineProps<{ points: NonNullable<SheetView['points']> }>()
const { t } = useI18n()
</script>

<template>
  <div class="column-foot points" :class="{ over: points.left < 0 }" role="status" :aria-label="points.label">
    <component :is="points.left < 0 ? TriangleAlert : Coins" />
    <strong>
      {{ points.label }}:
      {{
        points.left < 0
          ? t('sheet.overBudget', { n: -points.left, budget: points.budget })
          : t('sheet.pointsLeft', { left: points.left, budget: points.budget })
      }}
    </strong>
    <span v-if="points.broken.length > 0" class="broken grow">{{
      t('sheet.outOfRange', { names: points.broken.join(', ') })
    }}</span>
    <span v-else class="track grow" :style="{ '--spent': Math.max(0, 1 - points.left / points.budget) }" />
  </div>
</template>

<style scoped>
.points {
  gap: var(--space-3);
  padding-inline: var(--space-5);
  color: var(--accent);
}

.over,
.broken {
  color: var(--bad);
}

.broken {
  font-size: var(--text-s);
  text-align: right;
}

.track {
  height: 6px;
  border-radius: 3px;
  background: linear-gradient(90deg, currentcolor calc(var(--spent) * 100%), var(--line) 0);
}
</style>
