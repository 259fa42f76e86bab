<script setup lang="ts">
import { Eye, EyeOff, TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Audience } from '../../engine/events'
import type { GmLine } from '../../knowledge/lines'
import { useAudienceLabel } from '../log/audience-label'

const props = defineProps<{ line: GmLine; usual: Audience }>()
const { t } = useI18n()
const labelOf = useAudienceLabel()

const isNarrower = computed(() => props.line.kind !== 'override' && String(props.line.audience) !== String(props.usual))
</script>

<template>
  <p v-if="isNarrower" class="mark"><EyeOff />{{ labelOf(line.audience) }}</p>
  <p v-if="line.seems" class="mark"><Eye />{{ t('secrets.seems', { text: line.seems }) }}</p>
  <p v-if="line.unlikely" class="mark"><TriangleAlert />{{ t('secrets.unlikely') }}</p>
</template>

<style scoped>
.mark {
  display: flex;
  gap: 5px;
  margin-top: -2px;
  padding-left: 44px;
  color: var(--cool);
  font-size: var(--text-xs);
}

.mark svg {
  width: 12px;
  height: 12px;
  margin-top: 2px;
  color: inherit;
}
</style>
