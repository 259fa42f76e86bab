<script setup lang="ts">
import { CircleCheck, CircleX, TriangleAlert } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import BenchPanel from './BenchPanel.vue'
import ExampleList from './ExampleList.vue'
import { useSession } from './session'

const { report, examples, errors } = useSession()
const { t } = useI18n()
const tab = ref<'bench' | 'balance' | 'examples'>('bench')
const sceneOpen = ref(false)
const roomy = computed(() => tab.value === 'balance' || (tab.value === 'bench' && sceneOpen.value))
const failing = computed(() => examples.value?.filter(({ failure }) => failure).length ?? 0)
</script>

<template>
  <aside class="column trials" :class="{ roomy }" :aria-label="t('workshop.trials')">
    <div class="column-head tabs">
      <button class="tab row" :aria-current="tab === 'bench'" @click="tab = 'bench'">
        {{ t('workshop.bench.title') }}
      </button>
      <button class="tab row" :aria-current="tab === 'balance'" @click="tab = 'balance'">
        {{ t('workshop.balance.title') }}
      </button>
      <button class="tab row" :aria-current="tab === 'examples'" @click="tab = 'examples'">
        {{ t('workshop.examples.title') }}
        <span v-if="failing > 0" class="tally row failing"
          ><CircleX />{{ t('workshop.examples.failing', failing) }}</span
        >
        <span v-else-if="examples?.length && errors.length === 0" class="tally row"
          ><CircleCheck />{{ examples.length }}</span
        >
      </button>
    </div>
    <BenchPanel
      v-if="report?.bench"
      v-show="tab !== 'examples'"
      v-model:scene-open="sceneOpen"
      :roomy="roomy"
      :sweeping="tab === 'balance'"
      :form="report.bench"
    />
    <ExampleList v-if="tab === 'examples' && examples" :examples="examples" />
    <!-- It comes and goes with the typing, so it stands where it pushes nothing about. -->
    <p v-if="errors.length > 0" class="warning mild stale">
      <TriangleAlert />{{ t(report?.bench ? 'workshop.lastGood' : 'workshop.neverGood') }}
    </p>
  </aside>
</template>

<style scoped>
.trials {
  background: var(--panel);
}

.tabs {
  gap: 0;
  padding-inline: var(--space-1);
}

.tally {
  gap: var(--space-1);
  color: var(--good);
  font-size: var(--text-s);
}

.failing {
  color: var(--bad);
}

.stale {
  flex: none;
  border-radius: 0;
  font-size: var(--text-s);
}
</style>
