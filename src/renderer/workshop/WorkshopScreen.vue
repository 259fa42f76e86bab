<script setup lang="ts">
import { ref, watch } from 'vue'
import { takeOverMenu } from '../app/menu'
import { useApp } from '../app/store'
import EditorPage from './EditorPage.vue'
import RulesetsPage from './RulesetsPage.vue'
import { useWorkshop } from './store'
import WorkshopKeys from './WorkshopKeys.vue'

const app = useApp()
const workshop = useWorkshop()
const showingKeys = ref(false)

// A campaign may be open underneath, and nothing here may undo a step of it unseen.
takeOverMenu({ undo: () => null, redo: () => null, shortcuts: () => (showingKeys.value = !showingKeys.value) })

watch(
  () => workshop.wish,
  async (wish) => {
    if (wish?.page !== 'new') return
    const { kind, from } = wish
    const ruleset = kind === 'game' || from !== null ? await app.ask('workshopCreate', { kind, from }) : undefined
    workshop.open(ruleset === undefined ? undefined : { ruleset })
  },
  { immediate: true },
)
</script>

<template>
  <div class="workshop column grow">
    <EditorPage v-if="workshop.wish?.page === 'editor'" :key="workshop.wish.ruleset" :place="workshop.wish" />
    <RulesetsPage v-else-if="workshop.wish?.page === 'list'" />
    <WorkshopKeys v-if="showingKeys" @close="showingKeys = false" />
  </div>
</template>
