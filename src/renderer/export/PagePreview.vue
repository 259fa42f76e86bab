<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue'

/** The exported page itself, in a shadow root so that its styles and the app's keep apart. */
const props = defineProps<{ sheet: string; body: string }>()
const host = useTemplateRef('host')
const styles = new CSSStyleSheet()

watchPostEffect(() => {
  if (!host.value) return
  const root = host.value.shadowRoot ?? host.value.attachShadow({ mode: 'open' })
  styles.replaceSync(props.sheet)
  root.adoptedStyleSheets = [styles]
  root.innerHTML = props.body
})
</script>

<template>
  <!-- A link in it leads nowhere from here. -->
  <div ref="host" class="paper" @click.prevent />
</template>

<style scoped>
.paper {
  min-height: 100%;
}
</style>
