<script setup lang="ts">
import { FileInput, PencilRuler, Plus } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { RulebookView } from '../../app/rulebook/view'
import IconButton from '../controls/IconButton.vue'
import { useInstall } from '../install/store'
import { useWorkshop } from '../workshop/store'
import AddOnPicker from './AddOnPicker.vue'
import ProblemList from './ProblemList.vue'
import { useRules } from './store'

const props = defineProps<{ book: RulebookView }>()
const rules = useRules()
const installer = useInstall()
const workshop = useWorkshop()
const { t } = useI18n()

/** A tick only proposes: it stays if the GM applies what follows from it. */
const picked = computed({
  get: () => rules.proposal?.addOns ?? props.book.addOns.filter(({ used }) => used).map(({ id }) => id),
  set: (addOns) => rules.review({ addOns }),
})

const isGone = (id: string): boolean => props.book.addOns.some((addOn) => addOn.id === id && addOn.gone)
</script>

<template>
  <div class="stack">
    <p class="hint">{{ t(book.addOns.length > 0 ? 'rules.order' : 'rules.noAddOns') }}</p>
    <ProblemList mild :heading="t('rules.clashes')" :problems="book.clashes" :most="book.clashes.length" />
    <AddOnPicker v-if="book.addOns.length > 0" v-model="picked" :add-ons="book.addOns">
      <template #default="{ addOn }">
        <span v-if="isGone(addOn.id)" class="hint">{{ t('rules.gone') }}</span>
        <IconButton
          v-else
          :icon="PencilRuler"
          :label="t('rules.inWorkshop', { title: addOn.title })"
          @click="workshop.open({ ruleset: addOn.id })"
        />
      </template>
    </AddOnPicker>
    <div class="wrap">
      <button class="button" @click="installer.install(null)"><FileInput />{{ t('install.install') }}</button>
      <button v-if="book.gameFolder" class="button" @click="workshop.start('addOn', book.gameFolder)">
        <Plus />{{ t('home.newAddOn') }}
      </button>
    </div>
  </div>
</template>
