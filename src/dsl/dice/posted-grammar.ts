import { createToken, EmbeddedActionsParser, Lexer, type IToken, type TokenType } from 'chevrotain'
import { refuse } from '../../messages/outcome'
import { postedLineMessages as messages } from '../../messages/posted-line'
import { LIMITS } from '../limits'

/*
 * From its dice onwards, a posted roll is
 *
 *   roll  = step (link+ step)* note?           3d6+2 : (4 + 3 + 1) + 2 = 10 # a note
 *   step  = item (join? item)*
 *   item  = "-"? "*"* (number | dice title? | open step close) check?
 *
 * Which step is the formula, the working or the total is for posted-line.ts to say.
 */

/** One thing in a step. `join` is the sign before it: arithmetic, a comma, or none. */
export type StepItem = { join: string; negative: boolean; check: string | null; end: number } & (
  | { kind: 'number'; value: number }
  | { kind: 'dice'; text: string; title: string | null }
  | { kind: 'group'; open: string; items: StepItem[]; close: string }
)

export const DIE = String.raw`(?<![\p{L}\d])\d{0,6}[dдк](?:\d{1,6}|%|[fф](?:(?!\p{L})|(?=k[hl]|cs|r[or]|d[hl]))|\(\d{1,6}\)|\{[-\d, ]{1,200}\})`
const MARK = String.raw`(?:[a-wyzе!\\]| (?:k[hl]?|d[hl]|e)(?=\d)|[<>]=?|(?<=cs!?|r[or]|\\!?)=|=(?=\d{1,6}: ?\[[^\]]{1,200}→)|(?<=[\\<>=])[-+])\d{0,6}`
export const TOTAL_WORD = String.raw`(?:total|sum|results?|итого?|всего|сумма|результат)(?!\p{L})`
const ROLL_WORD = String.raw`(?:roll(?:s|ed)?|(?:and )?g(?:ets|ot)|faces|бросок|выпало|кости)(?!\p{L})`
const ARROW = '[-=]>|[→⇒⟶➔➜]'
export const STEP_LINK = `[,;.|—]? ?(?:${TOTAL_WORD}|${ROLL_WORD})|${ARROW}|[:=]`

/** Chevrotain's own patterns know neither letters of any alphabet nor what stands before them. */
function token(name: string, source: string, more: Partial<Parameters<typeof createToken>[0]> = {}): TokenType {
  const sticky = new RegExp(source, 'iuy')
  const pattern = (text: string, offset: number): RegExpExecArray | null => {
    sticky.lastIndex = offset
    return sticky.exec(text)
  }
  return createToken({ name, pattern, line_breaks: false, ...more })
}

const Join = createToken({ name: 'Join', pattern: Lexer.NA })
const Space = token('Space', String.raw` |,(?= ?\+ ?\d)`, { group: Lexer.SKIPPED })
const Label = token('Label', String.raw`\[(?!${DIE})\p{L}[\p{L}\d _-]{0,40}\]`, { group: Lexer.SKIPPED })
const Dice = token('Dice', `${DIE}(?:${MARK}){0,20}`)
/** dm.am's verdict on what stands before it: `>=5 → 1`. */
const Check = token('Check', String.raw`(?:[<>!]?=|[<>]) ?-?\d{1,6} ?(?:${ARROW}) ?[01](?= ?\])`)
const Link = token('Link', STEP_LINK)
/** Tools flag a face that exploded, was dropped or counts. The dice themselves say as much, so a flag is passed over. */
const Figure = token('Figure', String.raw`\d{1,15}(?!\d)(?:(?:[!d*_]|ro?){1,4}(?= ?[,\])])|!(?= ?\+? ?\d))?`)
const Minus = token('Minus', '-', { categories: Join })
const Star = token('Star', String.raw`\*`, { categories: Join })
const Sign = token('Sign', String.raw`[+/×÷,;|]|[xх](?= ?\d)`, { categories: Join })
const Open = token('Open', String.raw`(?:max|min|макс|мин)\(|[([{]`)
const Close = token('Close', String.raw`\}[kd][hl]\d{0,4}|[)\]}]`)
const Title = token(
  'Title',
  String.raw`(?<=${DIE}\S{0,30} )\p{L}+(?: (?!${STEP_LINK})\p{L}+){0,3}(?= ?(?:${STEP_LINK}|[([]-?\d|\+ ?${DIE}))`,
)
const Note = token('Note', '.+')
const TOKENS = [Space, Label, Dice, Check, Link, Figure, Minus, Star, Sign, Open, Close, Title, Note, Join]

const SPELLINGS: Record<string, string> = { '×': '*', x: '*', х: '*', '÷': '/', ';': ',', '|': ',' }
const endOf = ({ startOffset, image }: IToken): number => startOffset + image.length

class RollParser extends EmbeddedActionsParser {
  constructor() {
    super(TOKENS, { maxLookahead: 1 })
    this.performSelfAnalysis()
  }

  readonly roll = this.RULE('roll', (): StepItem[][] => {
    const steps = [this.SUBRULE(this.step)]
    this.MANY(() => {
      this.AT_LEAST_ONE(() => this.CONSUME(Link))
      steps.push(this.SUBRULE2(this.step))
    })
    return steps
  })

  private readonly step = this.RULE('step', (): StepItem[] => {
    const items = [this.SUBRULE(this.item, { ARGS: [''] })]
    this.MANY(() => {
      const join = this.OPTION(() => this.CONSUME(Join))?.image?.toLowerCase() ?? ''
      items.push(this.SUBRULE2(this.item, { ARGS: [SPELLINGS[join] ?? join] }))
    })
    return items
  })

  private readonly item = this.RULE('item', (join: string): StepItem => {
    const negative = this.OPTION(() => this.CONSUME(Minus)) !== undefined
    this.MANY(() => this.CONSUME(Star))
    const common = { join, negative, check: null, end: 0 }
    const item = this.OR<StepItem>([
      { ALT: () => ({ ...common, kind: 'number', value: parseInt(this.CONSUME(Figure).image) }) },
      {
        ALT: () => {
          const text = this.CONSUME(Dice).image
          return { ...common, kind: 'dice', text, title: this.OPTION2(() => this.CONSUME(Title))?.image ?? null }
        },
      },
      {
        ALT: () => {
          const open = this.CONSUME(Open).image
          const items = this.SUBRULE(this.step)
          return { ...common, kind: 'group', open, items, close: this.CONSUME(Close).image }
        },
      },
    ])
    const check = this.OPTION3(() => this.CONSUME(Check))
    return this.ACTION(() => ({ ...item, check: check?.image ?? null, end: endOf(this.LA(0)) }))
  })
}

/** Signs after the last figure, and a bracket that was opened before the dice, belong to the note. */
function tokensOfRoll(tokens: IToken[]): IToken[] {
  const kept: IToken[] = []
  let [depth, length] = [0, 0]
  for (const one of tokens) {
    const type = one.tokenType
    depth += type === Open ? 1 : type === Close ? -1 : 0
    if (depth > LIMITS.nesting) refuse(messages.tooDeep(LIMITS.nesting))
    if (depth < 0) break
    // Among faces, an arrow leads from one that was rerolled to the next.
    if (depth > 0 && one.image === '→') continue
    kept.push(one)
    if (type === Figure || type === Dice || (type === Close && length === kept.length - 1) || type === Check)
      length = kept.length
  }
  return kept.slice(0, length)
}

let built: { lexer: Lexer; parser: RollParser } | undefined

/** The steps that `text` begins with, or null if they break the grammar. */
export function parseSteps(text: string): StepItem[][] | null {
  const { lexer, parser } = (built ??= {
    lexer: new Lexer(TOKENS, { positionTracking: 'onlyOffset' }),
    parser: new RollParser(),
  })
  parser.input = tokensOfRoll(lexer.tokenize(text).tokens)
  const steps = parser.roll()
  return parser.errors.length === 0 ? steps : null
}
