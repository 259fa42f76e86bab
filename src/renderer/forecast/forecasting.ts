import { onScopeDispose, ref, shallowRef, watch, type Ref } from 'vue'
import type { ForecastView } from '../../ipc/odds'
import { onNotice } from '../app/notices'
import { useApp } from '../app/store'

export const SIZES = [1000, 10_000, 100_000]

export interface Forecasting {
  forecast: Readonly<Ref<ForecastView | null>>
  running: Readonly<Ref<boolean>>
  refusal: Readonly<Ref<string | null>>
  /** Changing either starts it afresh. */
  fights: Ref<number>
  seed: Ref<number>
  stop: () => void
}

let runs = 0

/** Runs a forecast for as long as the calling component lasts. One that is stopped keeps its figures. */
export function useForecasting(prepared: string | null): Forecasting {
  const app = useApp()
  const forecast = shallowRef<ForecastView | null>(null)
  const running = ref(false)
  const refusal = ref<string | null>(null)
  const [fights, seed] = [ref(SIZES[1]!), ref(1)]

  async function start(): Promise<void> {
    const run = ++runs
    running.value = true
    // Asked directly, since a refusal belongs in the dialog and not behind it.
    const response = await window.shirma.request('forecast', { run, prepared, fights: fights.value, seed: seed.value })
    if (run !== runs) return
    running.value = false
    refusal.value = response.ok ? null : response.reason
    forecast.value = response.ok ? (response.value ?? forecast.value) : null
  }

  const stop = (): void => void app.ask('stopForecast', {})

  onNotice('forecastProgress', (notice) => notice.run === runs && running.value && (forecast.value = notice.forecast))
  watch([fights, seed], start, { immediate: true })
  onScopeDispose(stop)
  return { forecast, running, refusal, fights, seed, stop }
}
