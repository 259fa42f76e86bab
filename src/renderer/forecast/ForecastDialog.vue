<script setup lang="ts">
import { Ban, Dices, Square } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import ModalDialog from '../controls/ModalDialog.vue'
import NumberEntry from '../controls/NumberEntry.vue'
import ProgressBar from '../controls/ProgressBar.vue'
import BarChart from '../odds/BarChart.vue'
import { useFigures } from '../odds/figures'
import { SIZES, useForecasting } from './forecasting'
import ShareBars from './ShareBars.vue'

const props = defineProps<{ prepared: { id: string; name: string } | null }>()
defineEmits<{ close: [] }>()
const { t } = useI18n()
const figures = useFigures()
const { forecast, running, refusal, fights, seed, stop } = useForecasting(props.prepared?.id ?? null)

function reseed(typed: string): boolean {
  const fits = /^\d{1,9}$/.test(typed.trim())
  if (fits) seed.value = Number(typed)
  return fits
}
</script>

<template>
  <ModalDialog
    :title="[t('forecast.title'), prepared?.name].filter(Boolean).join(' · ')"
    :width="940"
    @close="$emit('close')"
  >
    <p v-if="refusal" class="warning" role="alert"><Ban />{{ refusal }}</p>
    <div v-else-if="forecast" class="figures">
      <div class="half">
        <section class="stack ends" :aria-label="t('forecast.wins')">
          <h3 class="caption">{{ t('forecast.wins') }}</h3>
          <ShareBars :shares="forecast.ends" />
        </section>
        <section v-if="forecast.rounds" class="stack rounds" :aria-label="t('forecast.rounds')">
          <div class="row">
            <h3 class="caption grow">{{ t('forecast.rounds') }}</h3>
            <span class="hint">{{ t('odds.mean') }}</span>
            <strong>{{ figures.decimal(forecast.rounds.mean, 2) }}</strong>
            <span class="hint">±{{ figures.decimal(forecast.rounds.error, 2) }}</span>
          </div>
          <BarChart :label="t('forecast.rounds')" :bars="forecast.rounds.bars" />
        </section>
      </div>
      <section class="stack" :aria-label="t('forecast.falls')">
        <h3 class="caption">{{ t('forecast.falls') }}</h3>
        <ShareBars :shares="forecast.falls" />
        <h3 class="caption">{{ t('forecast.deaths') }}</h3>
        <ShareBars v-if="forecast.deaths.length > 0" class="deaths" :shares="forecast.deaths" />
        <p v-else class="hint">{{ t('forecast.noDeaths') }}</p>
      </section>
      <section class="notes">
        <h3 class="caption">{{ t('forecast.tactics') }}</h3>
        <p v-for="(tactic, index) in forecast.tactics" :key="index" class="hint">
          {{ forecast.tactics.length > 1 ? `${index + 1}. ` : '' }}{{ tactic }}
        </p>
      </section>
      <section v-if="forecast.assumptions.length > 0" class="notes">
        <h3 class="caption">{{ t('odds.assumes') }}</h3>
        <p v-for="assumption in forecast.assumptions" :key="assumption" class="hint">{{ assumption }}</p>
      </section>
      <p class="hint about">{{ t('forecast.about') }}</p>
    </div>
    <p v-else class="hint waiting">{{ t(running ? 'forecast.starting' : 'forecast.stopped') }}</p>
    <template v-if="!refusal" #footer>
      <div class="row" role="radiogroup" :aria-label="t('forecast.size')">
        <span class="hint">{{ t('forecast.size') }}</span>
        <label v-for="size in SIZES" :key="size" class="pill">
          <input v-model="fights" type="radio" :value="size" />{{ figures.decimal(size) }}
        </label>
      </div>
      <span class="hint">{{ t('forecast.seed') }}</span>
      <NumberEntry class="seed" :label="t('forecast.seed')" :value="`${seed}`" :save="reseed" />
      <ProgressBar
        v-if="running"
        class="grow"
        :label="t('forecast.title')"
        :done="forecast?.fights ?? 0"
        :total="fights"
      />
      <span class="hint last" role="status">{{
        t('forecast.fought', { count: figures.decimal(forecast?.fights ?? 0) })
      }}</span>
      <button class="button" @click="running ? stop() : seed++">
        <component :is="running ? Square : Dices" />{{ t(running ? 'forecast.stop' : 'forecast.again') }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.figures {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: start;
  gap: var(--space-5) var(--space-6);
}

.half {
  display: grid;
  grid-template-columns: 100%;
  gap: var(--space-5);
}

.ends {
  --thickness: 20px;
}

.rounds {
  --height: 130px;
}

.notes {
  display: grid;
  gap: var(--space-1);
}

.about {
  grid-column: 1 / -1;
}

.waiting {
  display: grid;
  place-content: center;
  min-height: 380px;
}

.seed {
  flex: 0 0 110px;
}
</style>
