import type { ProseLine, TextRun } from '../knowledge/told'
import type { Report } from '../views/told/report'
import { PAGE_STYLE } from './html-style'
import {
  colouredPools,
  outlineOf,
  spansOf,
  verdictIn,
  type Grid,
  type OutlinePart,
  type OutlineSection,
} from './outline'
import { printable } from './plain'
import { passagesOf } from './prose'

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }
export const asHtml = (words: string): string => printable(words).replace(/[&<>"]/g, (sign) => ENTITIES[sign]!)

/** It can load nothing and run nothing, wherever it is opened. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:"

const HEADINGS = { session: 'h2', encounter: 'h2', time: 'h3', round: 'h3', summary: 'h4', turn: 'p' } as const

function table({ head, rows }: Grid): string {
  const body = rows.map(({ cells: [name, ...cells], friendly }) => {
    const rest = cells.map((cell) => `<td>${asHtml(cell)}</td>`).join('')
    return `<tr class="${friendly ? 'party' : 'foe'}"><th scope="row">${asHtml(name!)}</th>${rest}</tr>`
  })
  const columns = head.map((label) => `<th scope="col">${asHtml(label)}</th>`).join('')
  return `<table>\n<thead><tr>${columns}</tr></thead>\n<tbody>\n${body.join('\n')}\n</tbody>\n</table>`
}

function styled({ text, bold, italic, link }: TextRun): string {
  const linked = link ? `<a href="${asHtml(link)}" rel="noreferrer">${asHtml(text)}</a>` : asHtml(text)
  const slanted = italic ? `<em>${linked}</em>` : linked
  return bold ? `<strong>${slanted}</strong>` : slanted
}

const paragraphs = (prose: ProseLine[], kind: string): string =>
  passagesOf(prose)
    .map(({ quoted, lines }) => {
      const paragraph = `<p class="${kind}">${lines.map((runs) => runs.map(styled).join('')).join('\n')}</p>`
      return quoted ? `<blockquote>${paragraph}</blockquote>` : paragraph
    })
    .join('')

function element(part: OutlinePart, pictures: Report['pictures']): string {
  const address = part.kind === 'note' && pictures?.get(part.picture ?? '')
  if (address) return `<img src="${address}" alt="${asHtml(part.text)}">`
  if (part.kind === 'grid') return table(part)
  if ('prose' in part && part.prose) return paragraphs(part.prose, part.kind)
  if (part.kind === 'title') return `<h1>${asHtml(part.text)}</h1>`
  if (part.kind === 'heading')
    return `<${HEADINGS[part.scale]} class="${part.scale}">${asHtml(part.text)}</${HEADINGS[part.scale]}>`
  const verdict = verdictIn(part)
  const tone = verdict ? (verdict.passed ? ' passed' : ' failed') : ''
  const pieces = spansOf(part).map(({ text, role }) => {
    if (role === 'verdict') return `<b>${asHtml(text)}</b>`
    const pools = role === 'faces' && part.kind === 'roll' && colouredPools(part.roll)
    if (!pools) return asHtml(text)
    return `[${pools.map((pool) => `<span class="dice ${pool.tint ?? ''}">${asHtml(pool.text)}</span>`).join(' | ')}]`
  })
  const words = pieces.join('')
  // The style sheet draws the total in the margin, so that it is not there twice for whoever copies the text.
  const total = part.kind === 'roll' ? part.roll.total : part.kind === 'recount' ? part.after : null
  return `<p class="${part.kind}${tone}"${total === null ? '' : ` data-total="${total}"`}>${words}</p>`
}

function division({ parts, secret }: OutlineSection, pictures: Report['pictures']): string {
  const label = secret ? `<p class="label">${asHtml(secret.label)}</p>` : ''
  return `<div${secret ? ' class="secret"' : ''}>${label}${parts.map((part) => element(part, pictures)).join('')}</div>`
}

/** What goes in the page's body, and is drawn by `PAGE_STYLE`. */
export const htmlBody = (report: Report): string =>
  `<main>\n${outlineOf(report)
    .map((section) => division(section, report.pictures))
    .join('\n')}\n</main>`

/** One page that needs no other file. */
export const htmlPage = ({
  title,
  language,
  body,
  style = '',
}: {
  title: string
  language: string
  body: string
  style?: string
}): string => `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${asHtml(title)}</title>
<style>${PAGE_STYLE}${style}</style>
</head>
<body>
${body}
</body>
</html>
`

export const toHtml = (report: Report): string =>
  htmlPage({ title: report.title ?? 'Shirma', language: report.language, body: htmlBody(report) })
