<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { NewRuleset } from '../../app/workshop/new-rulesets'
import type { Starter } from '../../app/workshop/starters'
import { takeOverMenu } from '../app/menu'
import { useApp } from '../app/store'
import EditorPage from './EditorPage.vue'
import NewGameDialog from './NewGameDialog.vue'
import RulesetsPage from './RulesetsPage.vue'
import { useWorkshop } from './store'
import TutorialPane from './TutorialPane.vue'
import WorkshopKeys from './WorkshopKeys.vue'

const app = useApp()
const workshop = useWorkshop()
const showingKeys = ref(false)
const choosing = computed(() => workshop.wish?.page === 'new' && workshop.wish.kind === 'game')

// A campaign may be open underneath, and nothing here may undo a step of it unseen.
takeOverMenu({ undo: () => null, redo: () => null, shortcuts: () => (showingKeys.value = !showingKeys.value) })

async function create(kind: NewRuleset, from: string | null, starter?: Starter): Promise<void> {
  const ruleset = await app.ask('workshopCreate', { kind, from, ...(starter && { starter }) })
  workshop.open(ruleset === undefined ? undefined : { ruleset })
}

watch(
  () => workshop.wish,
  async (wish) => {
    if (wish?.page !== 'new' || wish.kind === 'game') return
    if (wish.from === null) workshop.open()
    else await create(wish.kind, wish.from)
  },
  { immediate: true },
)
</script>

<template>
  <div class="workshop grow">
    <TutorialPane v-if="workshop.tutorial.shown" />
    <div class="column grow">
      <EditorPage v-if="workshop.wish?.page === 'editor'" :key="workshop.wish.ruleset" :place="workshop.wish" />
      <RulesetsPage v-else-if="workshop.wish?.page === 'list' || choosing" />
    </div>
    <NewGameDialog v-if="choosing" @choose="create('game', null, $event)" @close="workshop.open()" />
    <WorkshopKeys v-if="showingKeys" @close="showingKeys = false" />
  </div>
</template>

<style scoped>
.workshop {
  display: flex;
  min-height: 0;
}
</style>
