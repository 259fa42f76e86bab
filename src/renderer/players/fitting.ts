import { onBeforeUnmount, watch, type ShallowRef } from 'vue'

const SMALLEST = 0.1

/** Draws what is inside a frame smaller until all of it is in sight. Nobody at the table can scroll this window. */
export function keepFitting(frame: Readonly<ShallowRef<HTMLElement | null>>, contents: () => unknown): () => void {
  function fit(): void {
    const outer = frame.value
    const inner = outer?.firstElementChild as HTMLElement | null | undefined
    if (!outer || !inner) return
    for (let zoom = 1; zoom > SMALLEST; zoom *= 0.93) {
      inner.style.zoom = `${zoom}`
      if (outer.scrollHeight <= outer.clientHeight) return
    }
  }
  const observer = new ResizeObserver(fit)
  watch(frame, (element) => element && observer.observe(element))
  watch([frame, contents], fit, { flush: 'post' })
  onBeforeUnmount(() => observer.disconnect())
  return fit
}
