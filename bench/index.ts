import { availableParallelism, cpus } from 'node:os'
import { basename } from 'node:path'
import { rounded, type Figure, type Topic } from './measure'

const files = import.meta.glob<Partial<Topic>>(['./*.ts', '!./index.ts', '!./measure.ts'])

function verdict({ value, unit, target }: Figure): string {
  if (!target) return ''
  const [words, bound, met] =
    'atMost' in target
      ? ['at most', target.atMost, value <= target.atMost]
      : ['at least', target.atLeast, value >= target.atLeast]
  return `${words} ${withUnit(bound, unit)}: ${met ? 'met' : 'MISSED'}`
}

const withUnit = (value: number, unit: Figure['unit']): string => `${rounded(value)}${unit === '×' ? '' : ' '}${unit}`

const row = (cells: string[]): string => `| ${cells.join(' | ')} |`

const topics = new Map(Object.entries(files).map(([path, load]) => [basename(path, '.ts'), load]))
const wanted = process.argv.slice(2)
const unknown = wanted.find((name) => !topics.has(name))
if (unknown) {
  console.error(`There is no benchmark called "${unknown}". There are: ${[...topics.keys()].join(', ')}.`)
  process.exit(1)
}

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.versions.node}\n`)
console.log(row(['Work', 'Measured', 'Target', 'Detail']))
console.log(row(['---', '---', '---', '---']))
for (const name of wanted.length > 0 ? wanted : topics.keys()) {
  const { measure } = await topics.get(name)!()
  for (const figure of (await measure?.()) ?? [])
    console.log(row([figure.work, withUnit(figure.value, figure.unit), verdict(figure), figure.detail ?? '']))
}
