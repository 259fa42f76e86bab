import { onScopeDispose, ref, shallowRef, watch, type Ref } from 'vue'
import type { ForecastView } from '../../views/gm/odds/forecast-view'
import { useLatest, type Latest } from '../app/latest'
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
/** Tells the notices of one forecast or search from those of an earlier one. */
export const nextRun = (): number => ++runs

/** Runs a forecast for as long as the calling component lasts. One that is stopped keeps its figures. */
export function useForecasting(prepared: string | null): Forecasting {
  const app = useApp()
  const forecast = shallowRef<ForecastView | null>(null)
  const [fights, seed] = [ref(SIZES[1]!), ref(1)]
  const run = ref(nextRun())
  watch([fights, seed], () => (run.value = nextRun()), { flush: 'sync' })

  // A refusal belongs in the dialog, and not behind it.
  const { stale: running, refusal }: Latest<ForecastView | null> = useLatest(
    'forecast',
    () => ({ run: run.value, prepared, fights: fights.value, seed: seed.value }),
    {
      showsRefusal: true,
      onAnswer: (whole) => (forecast.value = refusal.value === null ? (whole ?? forecast.value) : null),
    },
  )

  const stop = (): void => void app.ask('stopForecast', {})

  onNotice(
    'forecastProgress',
    (notice) => notice.run === run.value && running.value && (forecast.value = notice.forecast),
  )
  onScopeDispose(stop)
  return { forecast, running, refusal, fights, seed, stop }
}
