<script setup lang="ts">
import type { PlayersView } from '../../views/told/players'
import CardDetails from '../cast/CardDetails.vue'
import PoolBar from '../cast/PoolBar.vue'
import TurnMarker from '../cast/TurnMarker.vue'
import ShortName from '../controls/ShortName.vue'

defineProps<{ card: PlayersView['cards'][number] }>()
</script>

<template>
  <li class="card" :class="[card.turn, card.state, { friendly: card.friendly }]" :aria-label="card.name">
    <div class="row">
      <TurnMarker :card="card" />
      <strong class="grow"><ShortName :name="card.name" /></strong>
      <span v-if="card.state !== 'out'" class="health">{{ card.health }}</span>
    </div>
    <PoolBar v-for="bar in card.bars" :key="bar.id" :bar="bar" />
    <CardDetails :card="card" />
  </li>
</template>

<style scoped>
.card {
  padding: var(--space-2) var(--space-3);
}

.acting {
  border-color: var(--accent);
}

.health {
  flex: 0 1 auto;
  max-width: 60%;
  text-align: right;
  color: var(--ink-soft);
  font-family: var(--font-story);
}
</style>
