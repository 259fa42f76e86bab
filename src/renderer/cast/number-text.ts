import type { ToldNumber } from '../../knowledge/told'

export const numberText = ({ value, die }: Pick<ToldNumber, 'value'> & { die?: boolean }): string =>
  value === null ? '?' : `${die ? 'd' : ''}${value}`
