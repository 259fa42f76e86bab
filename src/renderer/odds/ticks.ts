import { computed, ref, watch, type ComputedRef, type Ref } from 'vue'

const LETTER_WIDTH = 7
const WIDEST_COLUMN = 44

/** At every how manyth column of a chart its label has room. */
export function useTickStep(
  chart: Readonly<Ref<HTMLElement | null>>,
  labels: () => string[],
  widest = WIDEST_COLUMN,
): ComputedRef<number> {
  const width = ref(0)
  watch(chart, (element, _, onNext) => {
    const observer = new ResizeObserver(([entry]) => (width.value = entry!.contentRect.width))
    if (element) observer.observe(element)
    onNext(() => observer.disconnect())
  })
  return computed(() => {
    const all = labels()
    const needed = (Math.max(...all.map(({ length }) => length)) + 1) * LETTER_WIDTH
    return width.value === 0 ? all.length : Math.ceil(needed / Math.min(widest, width.value / all.length))
  })
}
