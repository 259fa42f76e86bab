import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { useI18n } from 'vue-i18n'
import type { NextPost } from '../../app/export/forum'
import type { WindowCommand } from '../../campaign/command'
import { commitEverything } from '../app/closing'
import { whileOpening } from '../app/keys'
import { useApp } from '../app/store'

/** Narration that is being typed: the new words of an `entry`, or new lines `before` one, or else at the end. */
interface Draft {
  /** The row that it stands in, or above. */
  row: number
  entry: number | null
  before: number | null
  text: string
}

function commandFor({ entry, before, text }: Draft): WindowCommand | null {
  const isEmpty = text.trim() === ''
  if (entry !== null) return isEmpty ? { kind: 'strike', entry } : { kind: 'rewrite', entry, text }
  return isEmpty ? null : { kind: 'note', text, audience: 'all', ...(before !== null && { before }) }
}

/** The next post for the forum, from the key that opens it to the copying of its last part. */
export const usePosting = defineStore('post', () => {
  const app = useApp()
  const { t } = useI18n()
  const post = shallowRef<NextPost | null>(null)
  const draft = ref<Draft | null>(null)
  /** The copy that the GM is being asked about. */
  const doubtful = ref<number | null>(null)
  /** Places among `texts`. */
  const copied = ref(new Set<number>())
  /** It counts as posted, and can no longer be changed. */
  const counted = ref(false)
  const texts = computed(() => (post.value ? [post.value, ...post.value.privately].flatMap(({ parts }) => parts) : []))
  const next = computed(() => texts.value.findIndex((_, place) => !copied.value.has(place)))

  async function load(): Promise<void> {
    post.value = (await app.ask('nextPost', {})) ?? null
    copied.value.clear()
    counted.value = false
    if (!post.value || texts.value.length > 0) return
    post.value = null
    app.tell(t('export.forum.nothingNew'))
  }

  /** A copy with something in it that has since been undone or made secret may never have left the clipboard. */
  const open = (): Promise<void> =>
    whileOpening(async () => {
      await commitEverything()
      doubtful.value = (await app.ask('copyInDoubt', {})) ?? null
      if (doubtful.value === null) await load()
    })

  async function settleDoubt(posted: boolean): Promise<void> {
    const number = doubtful.value!
    doubtful.value = null
    if (posted) await load()
    else if (await app.command({ kind: 'withdrawCopy', number })) await open()
  }

  let keeping: Promise<boolean> | null = null

  /** False if the draft is refused, and so is still there. */
  function keep(): Promise<boolean> {
    async function send(): Promise<boolean> {
      const command = draft.value && commandFor(draft.value)
      if (command && !(await app.command(command))) return false
      if (command) await load()
      draft.value = null
      return true
    }
    return (keeping ??= send().finally(() => (keeping = null)))
  }

  async function write(place: Draft): Promise<void> {
    const earlier = post.value
    // Keeping another draft moves the rows.
    if ((await keep()) && post.value === earlier) draft.value = place
  }

  async function close(): Promise<void> {
    if (await keep()) post.value = null
  }

  async function copy(place?: number): Promise<void> {
    if (!(await keep()) || !post.value) return
    const { parts, until, format } = post.value
    const chosen = place ?? next.value
    const text = texts.value[chosen]!
    const counts = !counted.value && (chosen < parts.length || parts.length === 0)
    if (!(await (counts ? app.ask('copyPost', { text, until }) : app.ask('copyMessage', { text })))) return
    counted.value ||= counts
    copied.value.add(chosen)
    if (next.value >= 0) return
    post.value = null
    app.tell(t('export.forum.copied', { format: t(`export.formats.${format}`) }))
  }

  return { post, draft, doubtful, copied, counted, texts, next, open, settleDoubt, keep, write, close, copy }
})
