<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { computed, reactive, ref, shallowRef } from 'vue'
import { useI18n } from 'vue-i18n'
import type { CorrectedAim } from '../../campaign/command'
import type { AimView, PostView } from '../../views/gm/posted'
import { useLatest } from '../app/latest'
import { useApp } from '../app/store'
import ModalDialog from '../controls/ModalDialog.vue'
import AimChoice from './AimChoice.vue'
import { nameOfRoll } from './names'
import PostedRoll from './PostedRoll.vue'

const props = defineProps<{ post: { who: string; text: string } }>()
const emit = defineEmits<{ close: [] }>()
const app = useApp()
const { t } = useI18n()

const who = ref(props.post.who)
const text = ref(props.post.text)
const dropLeftovers = ref(false)
/** What was read, with what it was read from: the GM agrees to that, and not to what has been typed since. */
const read = shallowRef<(PostView & { who: string; text: string }) | null>(null)
const wanted = ref<boolean[]>([])
const corrected = reactive(new Map<number, AimView>())

const count = computed(() => wanted.value.filter(Boolean).length)
const leftovers = computed(() => app.board.posted.filter((roll) => roll.who === who.value && !roll.held).length)

useLatest('readPost', () => ({ who: who.value, text: text.value }), {
  onAnswer(found, asked) {
    // A correction lasts for as long as its roll is read the same.
    const rollAt = (post: PostView | null, index: number): string => {
      const roll = post?.rolls[index]
      return roll ? `${nameOfRoll(roll)} ${roll.comment}` : ''
    }
    for (const index of corrected.keys())
      if (asked.who !== read.value?.who || rollAt(found, index) !== rollAt(read.value, index)) corrected.delete(index)
    read.value = found && { ...found, ...asked }
    wanted.value = found?.rolls.map(({ repeated }) => !repeated) ?? []
  },
})

let sending = false
async function add(): Promise<void> {
  if (sending || !read.value?.text.trim()) return
  sending = true
  const skip = wanted.value.flatMap((yes, index) => (yes ? [] : [index]))
  const { who, text } = read.value
  const aims = [...corrected].map(([index, { purposes, targets }]): [number, CorrectedAim] => [
    index,
    { purposes: [...purposes], targets: [...targets] },
  ])
  sending = await app.command({ kind: 'paste', who, text, skip, aims, dropLeftovers: dropLeftovers.value })
  if (sending) emit('close')
}
</script>

<template>
  <ModalDialog :title="t('posted.title')" :width="720" @close="emit('close')">
    <label class="row">
      <span class="hint whose">{{ t('posted.whose') }}</span>
      <select v-model="who" class="input">
        <option v-for="{ id, name } in app.board.cards" :key="id" :value="id">{{ name }}</option>
      </select>
    </label>
    <textarea
      v-model="text"
      autofocus
      class="input post"
      :aria-label="t('posted.text')"
      :placeholder="t('posted.placeholder')"
      @keydown.enter.exact.prevent="add"
    />
    <section v-if="read && read.unread.length > 0" class="stack" :aria-label="t('posted.unread')">
      <h3 class="caption">{{ t('posted.unread') }}</h3>
      <div v-for="(line, index) in read.unread" :key="index" class="warning">
        <TriangleAlert />
        <div>
          <p class="clip">
            <strong>{{ t('posted.line', { number: line.number }) }}:</strong> {{ line.text }}
          </p>
          <p>{{ line.reason }}</p>
        </div>
      </div>
    </section>
    <section v-if="read && read.rolls.length > 0" class="stack found" :aria-label="t('posted.found')">
      <h3 class="caption">{{ t('posted.found') }}</h3>
      <div v-for="(roll, index) in read.rolls" :key="index" class="row">
        <label class="row grow">
          <input v-model="wanted[index]" type="checkbox" />
          <PostedRoll class="grow" with-faces :roll="roll" />
          <span v-if="roll.repeated" class="hint repeated">{{ t('posted.repeated') }}</span>
        </label>
        <AimChoice
          :who="read.who"
          :aim="corrected.get(index) ?? roll.aim"
          :roll="nameOfRoll(roll)"
          :disabled="!wanted[index]"
          @change="corrected.set(index, $event)"
        />
      </div>
    </section>
    <p v-else-if="read?.text.trim() && read.unread.length === 0" class="hint">{{ t('posted.none') }}</p>
    <template #footer>
      <label v-if="leftovers > 0" class="row grow"
        ><input v-model="dropLeftovers" type="checkbox" />{{ t('posted.dropLeftovers', leftovers) }}</label
      >
      <p v-else class="hint grow">{{ t('posted.how') }}</p>
      <button class="button primary" :disabled="!read?.text.trim()" @click="add">
        {{ count > 0 ? t('posted.add', count) : t('posted.keepText') }} <kbd aria-hidden="true">⏎</kbd>
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.whose,
.repeated {
  flex: none;
}

.repeated {
  color: var(--accent-strong);
}

.post.input {
  min-height: 110px;
  max-height: 140px;
}

.found {
  gap: 6px;
}
</style>
