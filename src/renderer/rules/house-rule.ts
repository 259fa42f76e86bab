import { useApp } from '../app/store'
import { useWorkshop } from '../workshop/store'

/** Gives the function that opens a part's house rule in the editor, copying the part first if it has none. */
export function useHouseRule(): (key: string) => Promise<void> {
  const app = useApp()
  const workshop = useWorkshop()
  return async (key) => {
    const place = await app.ask('houseRule', { key })
    if (place) workshop.open(place)
  }
}
