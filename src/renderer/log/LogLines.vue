<script setup lang="ts">
import { ArrowRight, CircleMinus, CirclePlus, CornerDownRight, Gavel, RefreshCw } from '@lucide/vue'
import type { Component } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Audience } from '../../engine/events'
import type { GmLine } from '../../knowledge/lines'
import type { Line } from '../../knowledge/told'
import LineSecrecy from '../secrets/LineSecrecy.vue'
import ProseText from './ProseText.vue'
import RollRow from './RollRow.vue'
import StoredPicture from '../notebook/StoredPicture.vue'

/** With the `audience` of the GM's lines as a whole, each that is told otherwise is marked. `why` is given a line's place. */
const props = defineProps<{
  lines: (Line | GmLine)[]
  audience?: Audience | undefined
  why?: ((place: number) => unknown) | undefined
}>()
const { t } = useI18n()
const hasWhy = (line: Line | GmLine): line is GmLine => Boolean(props.why) && 'place' in line && line.place !== null

const ICONS: Partial<Record<Line['kind'], Component>> = {
  answer: CornerDownRight,
  change: ArrowRight,
  gain: CirclePlus,
  loss: CircleMinus,
  recount: RefreshCw,
  override: Gavel,
}
</script>

<template>
  <div class="lines">
    <template v-for="(line, index) in lines" :key="index">
      <RollRow v-if="line.kind === 'roll'" :roll="line.roll">
        <button v-if="hasWhy(line)" class="button small" @click="why!(line.place!)">
          {{ t('book.why') }}
        </button></RollRow
      >
      <p v-else-if="line.kind === 'heading'" class="heading" :class="line.scale">{{ line.text }}</p>
      <p v-else class="line" :class="line.kind">
        <component :is="ICONS[line.kind]" v-if="ICONS[line.kind]" />
        <StoredPicture
          v-if="line.kind === 'note' && line.picture"
          class="picture"
          :file="line.picture"
          :caption="line.text"
        />
        <ProseText v-else-if="line.kind === 'note' && line.prose" :lines="line.prose" />
        <span v-else>{{ line.text }}</span>
        <!-- The keyboard gets there through the entry's menu. -->
        <button v-if="hasWhy(line)" class="why" tabindex="-1" :title="t('book.why')" @click="why!(line.place!)" />
      </p>
      <LineSecrecy v-if="audience && 'place' in line" :line="line" :usual="audience" />
    </template>
  </div>
</template>

<style scoped>
.lines {
  display: grid;
  gap: 2px;
  font-size: 13px;
}

.line {
  position: relative;
  display: flex;
  gap: 10px;
  color: var(--ink-soft);
}

.line > svg {
  width: 34px;
  height: 13px;
  margin-top: 3px;
  color: var(--ink-faint);
}

.action {
  color: var(--ink);
  font-size: var(--text-m);
  font-weight: 600;
}

.action:not(:first-child) {
  margin-top: var(--space-2);
}

.change {
  color: var(--ink);
}

.gain,
.gain > svg,
.recount,
.recount > svg {
  color: var(--accent-strong);
}

.outcome {
  margin-block: 2px;
  color: var(--ink);
  font: 600 var(--text-m) / 1.35 var(--font-story);
}

.say,
.note {
  font-family: var(--font-story);
}

:not(.heading, .say) + .say,
.roll ~ .say {
  padding-left: 44px;
}

.note {
  padding-left: var(--space-3);
  border-left: 2px solid var(--accent);
  color: var(--ink);
  font-size: var(--text-m);
  white-space: pre-wrap;
}

.bookkeeping {
  padding-left: 44px;
}

.bookkeeping,
.override {
  color: var(--ink-faint);
  font-size: var(--text-s);
}

.heading {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  color: var(--ink-faint);
  font-size: var(--text-s);
  font-weight: 500;
}

.heading::after,
.heading:not(.turn)::before {
  flex: 1;
  border-top: 1px solid var(--line);
  content: '';
}

.heading:not(:first-child) {
  margin-top: var(--space-2);
}

.heading.summary {
  color: var(--ink);
  font-size: var(--text-m);
  font-weight: 600;
}

.heading.summary::before,
.heading.summary::after {
  content: none;
}

.round,
.session,
.encounter {
  color: var(--accent);
  font: 600 var(--text-m) / 1.6 var(--font-story);
}

.picture {
  max-height: var(--picture, 120px);
}

.why {
  position: absolute;
  top: 0;
  right: 20px;
  display: none;
  width: 20px;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius-s);
  background: var(--raised);
  color: var(--accent-strong);
  font: 600 var(--text-s) / 16px var(--font);
  text-align: center;
}

.why::before {
  content: '?' / '';
}

.line:hover > .why {
  display: block;
}
</style>
