import { useApp } from '../app/store'
import { useWorkshop } from '../workshop/store'

/** Gives the function that writes a played action down as an example, and shows it in the workshop. */
export function useKeepExample(): (entry: number) => Promise<boolean> {
  const app = useApp()
  const workshop = useWorkshop()
  return async (entry) => {
    const place = await app.ask('keepExample', { entry, tried: workshop.tried })
    if (place) workshop.open(place)
    return place !== undefined
  }
}
