<script setup lang="ts">
import { CircleCheck, CircleX, TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Language } from '../../messages/text'
import { useSession } from './session'
import { onWorkshopKey } from './workshop-keys'

const MOST_LISTED = 100

const session = useSession()
const { t, locale } = useI18n()
const { errors } = session
const warnings = computed(() => session.report.value?.problems.filter(({ severity }) => severity === 'warning') ?? [])
const problems = computed(() => [...errors.value, ...warnings.value])
const listed = computed(() => problems.value.slice(0, MOST_LISTED).map((one) => ({ ...one, fix: session.fixFor(one) })))
const summary = computed(() =>
  [
    errors.value.length > 0 ? t('workshop.errors', errors.value.length) : t('workshop.noErrors'),
    ...(warnings.value.length > 0 ? [t('workshop.warnings', warnings.value.length)] : []),
  ].join(' · '),
)

let next = 0
onWorkshopKey('F8', () => problems.value.length > 0 && session.jump(problems.value[next++ % problems.value.length]!.at))
</script>

<template>
  <section class="problems column" :aria-label="t('workshop.problems')" :aria-busy="!session.settled.value">
    <p class="summary row" role="status">
      <component :is="errors.length > 0 ? CircleX : CircleCheck" :class="errors.length > 0 ? 'error' : 'fine'" />
      <span class="count">{{ summary }}</span>
      <span class="hint clip grow keys" :title="t('workshop.keys.brief')">{{ t('workshop.keys.brief') }}</span>
    </p>
    <ul v-if="problems.length > 0" class="scroll">
      <li v-for="({ at, severity, message, fix }, index) in listed" :key="index" class="row">
        <button class="menu-item problem" @click="session.jump(at)">
          <component
            :is="severity === 'error' ? CircleX : TriangleAlert"
            :class="severity === 'error' ? 'error' : 'mild'"
          />
          <span class="grow">{{ message[locale as Language] }}</span>
          <span class="hint clip place">{{ session.spell(at) }}</span>
        </button>
        <button v-if="fix" class="button small primary" :disabled="!session.settled.value" @click="fix">
          {{ t('workshop.fix') }}
        </button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.problems {
  flex: none;
  max-height: 28%;
  border-top: 1px solid var(--line);
  background: var(--panel);
  font-size: var(--text-s);
}

.summary {
  flex: none;
  padding: 6px var(--space-3);
}

.count {
  flex: none;
  font-weight: 500;
}

.keys {
  text-align: right;
}

ul {
  flex: 0 1 auto;
  padding: 0 var(--space-1) var(--space-1);
}

.problem {
  align-items: start;
  outline-offset: -2px;
}

.place {
  flex: none;
  max-width: 30%;
}

.error {
  color: var(--bad);
}

.mild {
  color: var(--accent);
}

.fine {
  color: var(--good);
}
</style>
