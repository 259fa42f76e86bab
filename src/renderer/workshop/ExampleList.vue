<script setup lang="ts">
import { CircleCheck, CircleX } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { ExampleView } from '../../app/workshop/examples'
import type { Language } from '../../messages/text'
import { useSession } from './session'

const props = defineProps<{ examples: ExampleView[] }>()
const session = useSession()
const { t, locale } = useI18n()
const failing = computed(() => props.examples.filter(({ failure }) => failure))
const passing = computed(() => props.examples.filter(({ failure }) => !failure))

function apply({ at, text }: NonNullable<ExampleView['update']>): void {
  if (!at) return session.append(text)
  session.edit([{ ...at, text }])
  session.jump(at)
}
</script>

<template>
  <section class="scroll examples" :aria-label="t('workshop.examples.title')">
    <p class="hint lead">
      {{
        examples.length > 0
          ? t('workshop.examples.tally', { n: passing.length, of: examples.length })
          : t('workshop.examples.none')
      }}
    </p>
    <ul>
      <li v-for="({ title, failure, update }, index) in failing" :key="index" class="failed">
        <button class="menu-item example" @click="session.jump(failure!.at)">
          <CircleX role="img" :aria-label="t('workshop.examples.fails')" />
          <span class="stack grow">
            <strong>{{ title[locale as Language] }}</strong>
            <span>{{ failure!.message[locale as Language] }}</span>
            <span class="hint">{{ session.spell(failure!.at) }}</span>
          </span>
        </button>
        <button
          v-if="update"
          class="button small update"
          :disabled="!session.examplesSettled.value"
          @click="apply(update)"
        >
          {{ t(update.removes ? 'workshop.examples.remove' : 'workshop.examples.update') }}
        </button>
      </li>
      <li v-for="({ title, at }, index) in passing" :key="`passing ${index}`">
        <button class="menu-item example" :title="session.spell(at)" @click="session.jump(at)">
          <CircleCheck role="img" :aria-label="t('workshop.examples.passes')" />{{ title[locale as Language] }}
        </button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.examples {
  padding: 0 var(--space-2) var(--space-3);
  font-size: var(--text-s);
}

.lead {
  padding: var(--space-3) var(--space-2) var(--space-2);
}

.example {
  align-items: start;
  outline-offset: -2px;
}

.example > svg {
  color: var(--good);
}

.example > .stack {
  gap: 2px;
}

.failed {
  margin-bottom: var(--space-2);
  border-radius: var(--radius-s);
  background: var(--bad-wash);
}

.failed svg {
  color: var(--bad);
}

.update {
  margin: 0 0 var(--space-2) var(--control);
  translate: var(--space-2) 0;
}
</style>
