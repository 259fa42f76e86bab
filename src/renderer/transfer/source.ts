import { computed, ref, shallowRef, type ComputedRef, type Ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { OpenedTable } from '../../app/transfer/importer'
import { useApp } from '../app/store'

interface Source {
  file: Ref<OpenedTable | null>
  text: Ref<string>
  /** A wrong guess at the encoding garbles every name, so it is never imported unconfirmed. */
  unconfirmed: ComputedRef<string[]>
  reread: (chosen: Pick<OpenedTable, 'encoding' | 'sheet'>) => Promise<void>
}

/** The text that is being imported, and the file that it came from, if it did. */
export function useSource(given: OpenedTable | string): Source {
  const app = useApp()
  const { t } = useI18n()
  const file = shallowRef(typeof given === 'string' ? null : given)
  const text = ref(typeof given === 'string' ? given : given.text)
  const unconfirmed = computed(() =>
    file.value?.guessed ? [t('transfer.guessed', { encoding: file.value.encoding })] : [],
  )

  async function reread(chosen: Pick<OpenedTable, 'encoding' | 'sheet'>): Promise<void> {
    const read = await app.ask('rereadTable', chosen)
    if (!read) return
    file.value = read
    text.value = read.text
  }
  return { file, text, unconfirmed, reread }
}
