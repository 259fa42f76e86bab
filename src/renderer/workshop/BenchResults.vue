<script setup lang="ts">
import { Pin, TriangleAlert } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { BenchScene } from '../../app/workshop/bench'
import type { BenchForm } from '../../app/workshop/bench-form'
import type { Baseline } from '../../app/workshop/workbench'
import { useLatest } from '../app/latest'
import { useApp } from '../app/store'
import OddsDetail from '../odds/OddsDetail.vue'
import BenchSweep from './BenchSweep.vue'
import { useSession } from './session'

const props = defineProps<{ scene: BenchScene; form: BenchForm; sweeping: boolean }>()
const app = useApp()
const session = useSession()
const { ruleset } = session
const { t } = useI18n()
const isAddOn = computed(() => session.beneath.value.length > 0)
const chosen = ref<Baseline>('base')
const baseline = computed(() => (isAddOn.value ? chosen.value : 'opened'))
// Each check of the rules brings a new form, and so a new scene.
const pins = ref(0)
const { answer: weighed, stale: busy } = useLatest(
  'workshopOdds',
  () => ({ ruleset, scene: props.scene, baseline: baseline.value }),
  {
    also: () => [props.scene, pins.value],
  },
)
const before = computed(() => weighed.value?.before ?? null)

async function pin(): Promise<void> {
  await app.ask('workshopPin', { ruleset })
  chosen.value = 'opened'
  pins.value++
}
</script>

<template>
  <section class="stack" tabindex="0" :aria-label="t('workshop.bench.odds')" :aria-busy="busy">
    <div class="row heading">
      <h2 class="caption grow">{{ t(before ? 'workshop.bench.compared' : 'workshop.bench.odds') }}</h2>
      <button v-if="before" class="button quiet small" :title="t('workshop.bench.pinHint')" @click="pin">
        <Pin />{{ t('workshop.bench.pin') }}
      </button>
    </div>
    <div v-if="isAddOn" class="wrap" role="radiogroup" :aria-label="t('workshop.bench.before')">
      <span class="hint" aria-hidden="true">{{ t('workshop.bench.before') }}</span>
      <label v-for="each in ['base', 'opened'] as const" :key="each" class="pill">
        <input v-model="chosen" type="radio" name="baseline" :value="each" />{{ t(`workshop.bench.${each}`) }}
      </label>
    </div>
    <BenchSweep v-if="sweeping" :scene="scene" :form="form" :baseline="baseline" :pins="pins" />
    <template v-else-if="weighed">
      <template v-if="'refusal' in weighed.after">
        <p class="warning"><TriangleAlert />{{ weighed.after.refusal }}</p>
        <p class="hint">{{ t('workshop.bench.refusedHint') }}</p>
      </template>
      <OddsDetail v-else :odds="weighed.after.odds" :before="before && 'odds' in before ? before.odds : null" />
      <p v-if="before && 'refusal' in before" class="hint">{{ t('workshop.bench.before') }} {{ before.refusal }}</p>
      <p v-else-if="!before && !session.shipped.value" class="hint">{{ t('workshop.bench.unchanged') }}</p>
    </template>
  </section>
</template>

<style scoped>
.heading {
  min-height: 24px;
}

.pill {
  height: 26px;
  font-size: var(--text-s);
}
</style>
