import { inject, provide, type InjectionKey } from 'vue'

const KEY: InjectionKey<() => boolean> = Symbol('covered')

/** Tells the components inside this one when they are kept mounted, but out of sight. */
export const provideCovered = (isCovered: () => boolean): void => provide(KEY, isCovered)

export const useCovered = (): (() => boolean) => inject(KEY, () => false)
