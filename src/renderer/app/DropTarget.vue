<script setup lang="ts">
import { FileDown } from '@lucide/vue'
import { onBeforeUnmount, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { appMessages } from '../../messages/app'
import type { Localised } from '../../messages/text'
import { takenExtensions, takerOf } from './drops'
import { dialogsClosed } from './keys'
import { onNotice } from './notices'
import { useApp } from './store'

const app = useApp()
const { t } = useI18n()
/** How many elements the pointer has entered and not yet left. */
const depth = ref(0)

const kinds = (): string =>
  takenExtensions()
    .map((extension) => `.${extension}`)
    .join(', ')

function turnDown(reason: Localised): void {
  app.warn(reason[app.view?.language ?? 'en'])
}

async function hand(file: File, at: Element | null = null): Promise<unknown> {
  const { name, size } = file
  const take = takerOf(name)
  if (!take) return turnDown(appMessages.notTaken(name, kinds()))
  const { largestMb } = app.view!.takes
  if (size > largestMb * 2 ** 20) return turnDown(appMessages.fileTooLarge(name, largestMb))
  const contents = await file.arrayBuffer().catch(() => null)
  return contents ? take({ name, bytes: new Uint8Array(contents) }, at) : turnDown(appMessages.notAFile(name))
}

let taking = false
let moreSent = false

/** Files from a double click or the command line. Each waits for the one before, whose preview it would replace. */
async function takeSent(): Promise<void> {
  moreSent = true
  if (taking || !app.view) return
  taking = true
  try {
    while (moreSent) {
      moreSent = false
      const file = await app.ask('takeSentFile', {})
      if (file === null) continue
      moreSent = true
      if (file) await hand(new File([file.bytes], file.name))
      await dialogsClosed()
    }
  } finally {
    taking = false
  }
}

onNotice('filesSent', takeSent)
watch(() => app.view !== null, takeSent, { flush: 'post' })

async function follow(event: DragEvent): Promise<void> {
  if (!event.dataTransfer?.types.includes('Files')) return
  event.preventDefault()
  if (event.type === 'dragenter') depth.value++
  if (event.type === 'dragleave') depth.value = Math.max(0, depth.value - 1)
  if (event.type !== 'drop') return
  // A text editor under the pointer would paste the file in.
  event.stopPropagation()
  depth.value = 0
  for (const file of [...event.dataTransfer.files]) {
    await hand(file, event.target instanceof Element ? event.target : null)
    await dialogsClosed()
  }
}

const gone = new AbortController()
for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const)
  window.addEventListener(type, follow, { capture: true, signal: gone.signal })
onBeforeUnmount(() => gone.abort())
</script>

<template>
  <div v-if="depth > 0" class="target">
    <FileDown />
    <h2>{{ t('app.drop') }}</h2>
    <p class="hint">{{ kinds() }}</p>
  </div>
</template>

<style scoped>
.target {
  position: fixed;
  inset: var(--space-3);
  z-index: 30;
  display: grid;
  place-content: center;
  justify-items: center;
  gap: var(--space-2);
  border: 2px dashed var(--accent);
  border-radius: var(--radius-m);
  background: color-mix(in srgb, var(--page) 92%, transparent);
  pointer-events: none;
}

.target > svg {
  width: var(--space-6);
  height: var(--space-6);
  color: var(--accent);
}
</style>
