<script setup lang="ts">
import { ref, watch } from 'vue'
import { commitBeforeLeaving } from '../app/closing'

/** A field that is sent when it is left, or on every key if `live`. A refused value stays in it, marked, to be mended. */
const props = defineProps<{ value: string; save: (typed: string) => unknown; live?: boolean; multiline?: boolean }>()

const typed = ref(props.value)
const refused = ref(false)
let sent = props.value

function reset(): void {
  typed.value = sent = props.value
  refused.value = false
}

watch(
  () => props.value,
  () => {
    // An answer to an earlier edit must not wipe out what has been typed since.
    if (typed.value === sent) reset()
  },
)

async function commit(): Promise<void> {
  if (typed.value === sent) return
  sent = typed.value
  refused.value = (await props.save(sent)) === false
}

function onInput({ target }: Event): void {
  typed.value = (target as HTMLInputElement).value
  if (props.live) void commit()
}

commitBeforeLeaving(commit)
</script>

<template>
  <component
    :is="multiline ? 'textarea' : 'input'"
    class="input"
    :value="typed"
    :aria-invalid="refused"
    :data-edited="typed !== value"
    @input="onInput"
    @blur="commit"
    @keydown.enter="multiline || commit()"
    @keydown.esc="reset"
  />
</template>
