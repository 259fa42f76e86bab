<script setup lang="ts">
import { defaultRangeExtractor, useVirtualizer, type Range } from '@tanstack/vue-virtual'
import { computed, onScopeDispose, ref } from 'vue'
import type { LogPage } from '../../views/gm/log'
import type { LogSpan } from './earlier-pages'
import EarlierPage from './EarlierPage.vue'

/** A virtual list of pages, which stands on `below` and grows upwards, so its offsets count from the scroller's bottom. */
const props = defineProps<{ spans: LogSpan[]; scroller: HTMLElement; below: HTMLElement }>()
const emit = defineEmits<{ read: [span: LogSpan, page: LogPage] }>()

const USUAL_PAGE_HEIGHT = 3000

const margin = ref(props.below.offsetHeight)
const resizing = new ResizeObserver(() => {
  const { scroller, below } = props
  if (-scroller.scrollTop > margin.value) scroller.scrollTop -= below.offsetHeight - margin.value
  margin.value = below.offsetHeight
})
resizing.observe(props.below)
onScopeDispose(() => resizing.disconnect())

/** The page that last had the keyboard stays, with any menu that is open in it. */
const held = ref<number | null>(null)
const withPage =
  (page: number | null) =>
  (range: Range): number[] =>
    [...new Set([...defaultRangeExtractor(range), page ?? range.startIndex])].sort((a, b) => a - b)

const list = useVirtualizer<HTMLElement, HTMLElement>(
  computed(() => ({
    count: props.spans.length,
    scrollMargin: margin.value,
    rangeExtractor: withPage(held.value),
    estimateSize: () => USUAL_PAGE_HEIGHT,
    getScrollElement: () => props.scroller,
    initialOffset: () => -props.scroller.scrollTop,
    observeElementOffset: (_, report) => {
      const onScroll = (): void => report(-props.scroller.scrollTop, false)
      props.scroller.addEventListener('scroll', onScroll, { passive: true })
      return () => props.scroller.removeEventListener('scroll', onScroll)
    },
    scrollToFn: (offset, { adjustments = 0 }) => props.scroller.scrollTo({ top: -(offset + adjustments) }),
  })),
)

/** Oldest first, as the keyboard goes through them. */
const rows = computed(() => list.value.getVirtualItems().toReversed())
const measure = (row: unknown): void => list.value.measureElement(row as HTMLElement | null)
</script>

<template>
  <div class="pages" aria-live="off" :style="{ height: `${list.getTotalSize()}px` }">
    <div
      v-for="{ index, start, size } in rows"
      :key="index"
      :ref="measure"
      class="placed"
      :data-index="index"
      :style="{ bottom: `${start - margin}px` }"
      @focusin="held = index"
    >
      <EarlierPage v-bind="spans[index]!" :height="size" @read="emit('read', spans[index]!, $event)" />
    </div>
  </div>
</template>

<style scoped>
.pages {
  position: relative;
}

.placed {
  position: absolute;
  inset-inline: 0;
}
</style>
