<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { RulesetView } from '../../app/home/covers'

/** They apply in the order in which they are picked. */
defineProps<{ addOns: RulesetView[] }>()
const picked = defineModel<string[]>({ required: true })
const { t } = useI18n()
</script>

<template>
  <ul class="stack" :aria-label="t('rules.pages.addOns')">
    <li v-for="addOn in addOns" :key="addOn.id" class="row" :class="{ picked: picked.includes(addOn.id) }">
      <label class="grow">
        <input v-model="picked" type="checkbox" :value="addOn.id" :aria-label="addOn.title" />
        <span class="row">
          <strong class="clip">{{ addOn.title }}</strong>
          <span v-if="addOn.own" class="hint clip">{{ addOn.own }}</span>
        </span>
        <span v-if="addOn.about" class="hint about">{{ addOn.about }}</span>
        <span v-if="addOn.problems[0]" class="hint about broken">{{ addOn.problems[0] }}</span>
      </label>
      <span v-if="picked.length > 1 && picked.includes(addOn.id)" class="hint figure" :title="t('rules.order')">
        {{ picked.indexOf(addOn.id) + 1 }}
      </span>
      <slot :add-on="addOn" />
    </li>
  </ul>
</template>

<style scoped>
li {
  padding-right: var(--space-3);
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
  background: var(--panel);
}

.picked {
  border-color: var(--accent);
}

label {
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: center;
  gap: 2px var(--space-3);
  padding: var(--space-2) var(--space-3);
  cursor: pointer;
}

strong {
  font-weight: 600;
}

.about {
  grid-column: 2;
}

.broken {
  color: var(--bad);
}
</style>
