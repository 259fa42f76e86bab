<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { hasCommandKey, keyNames } from '../app/key-names'
import { letterOf, onKey } from '../app/keys'
import { useLatest } from '../app/latest'
import DiceOdds from '../odds/DiceOdds.vue'
import { useFocus } from './focus'
import { giveLine } from './give-line'

const focus = useFocus()
const { t } = useI18n()
const text = ref('')
const active = ref(false)
const typed = computed(() => ({ text: text.value, shown: focus.who }))
const { answer: reading } = useLatest('line', () => (text.value === '' ? null : typed.value))
/** The completion picked with the arrows. Tab takes the first if none is. */
const picked = ref(-1)
const field = useTemplateRef('field')
let last = ''

const open = computed(() => active.value && text.value.trim() !== '' && reading.value !== null)
const completions = computed(() => (open.value ? reading.value!.completions : []))

const { answer: odds } = useLatest('diceOdds', () => (open.value ? { line: text.value } : null))

watch(text, () => (picked.value = -1))

onKey((event) => {
  if (!hasCommandKey(event) || letterOf(event) !== 'k') return
  event.preventDefault()
  field.value?.select()
})

function complete(event: Event, index = Math.max(0, picked.value)): void {
  const completion = completions.value[index]
  if (!completion) return
  event.preventDefault()
  text.value = completion.line
}

function move(by: 1 | -1): void {
  if (text.value === '') text.value = last
  else picked.value = Math.max(-1, Math.min(completions.value.length - 1, picked.value + by))
}

async function send(event: KeyboardEvent): Promise<void> {
  if (picked.value >= 0) return complete(event)
  const sent = (last = text.value)
  const command = await giveLine(sent, event.shiftKey)
  // The next line may have been begun already.
  if (!command || text.value !== sent) return
  text.value = ''
  // The keys go back to the board, except after dice, which tend to come several at a time.
  if (command.kind !== 'roll') field.value?.blur()
}
</script>

<template>
  <div class="box">
    <ChevronRight />
    <input
      ref="field"
      v-model="text"
      class="input"
      role="combobox"
      aria-autocomplete="list"
      aria-controls="completions"
      :aria-expanded="completions.length > 0"
      :aria-activedescendant="picked >= 0 ? `completion-${picked}` : undefined"
      :placeholder="t('bar.linePlaceholder')"
      :aria-label="t('bar.line')"
      @focus="active = true"
      @blur="active = false"
      @keydown.enter.prevent="send"
      @keydown.tab.exact="complete"
      @keydown.up.prevent="move(-1)"
      @keydown.down.prevent="move(1)"
      @keydown.esc="field?.blur()"
    />
    <kbd v-if="!text" class="key">{{ keyNames('Ctrl+K') }}</kbd>
    <div v-show="open" class="popover stack" @mousedown.prevent>
      <p v-if="reading?.lines[0]" class="row ready">
        <span class="grow">{{
          reading.lines
            .slice(0, 3)
            .map((line) => line.text)
            .join(' · ')
        }}</span><kbd>⏎</kbd>
      </p>
      <p v-else-if="reading?.refusal && !odds && (reading.command || completions.length === 0)" class="hint">
        {{ reading.refusal }}
      </p>
      <DiceOdds v-if="odds" :odds="odds" />
      <ul v-show="completions.length > 0" id="completions" role="listbox" :aria-label="t('bar.line')">
        <li
          v-for="({ label, sort }, index) in completions"
          :id="`completion-${index}`"
          :key="index"
          class="menu-item"
          role="option"
          :aria-selected="index === picked"
          @click="complete($event, index)"
        >
          <span class="grow clip">{{ label }}</span><span class="hint">{{ sort }}</span>
          <kbd v-if="index === Math.max(0, picked)">Tab</kbd>
        </li>
      </ul>
    </div>
  </div>
</template>

<style scoped>
.box {
  position: relative;
  display: flex;
  align-items: center;
}

.input {
  padding-left: 28px;
}

.input:placeholder-shown {
  padding-right: 60px;
}

.box > svg,
.key {
  position: absolute;
  color: var(--ink-soft);
  pointer-events: none;
}

.box > svg {
  left: var(--space-2);
}

.key {
  right: var(--space-2);
}

.popover {
  position: absolute;
  top: calc(100% + 6px);
  right: 0;
  width: max(100%, 420px);
  padding: var(--space-2);
}

.popover > p {
  padding: var(--space-1) var(--space-2);
}

.ready {
  color: var(--accent-strong);
}

li {
  cursor: pointer;
}

li[aria-selected='true'] {
  background: var(--accent-wash);
}
</style>
