<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useApp } from '../app/store'
import IconButton from '../controls/IconButton.vue'
import PopupPanel from '../controls/PopupPanel.vue'

const app = useApp()
const { t } = useI18n()
const picked = ref('')
const name = ref('')
const secret = ref(false)

const addable = computed(() => app.board.scene.addable)
const sort = computed(() => addable.value.find(({ id }) => id === picked.value) ?? addable.value[0]!)

function reset(): void {
  name.value = ''
  secret.value = false
}

const add = (): Promise<boolean> =>
  app.command({
    kind: 'editScene',
    edit: { kind: 'add', id: sort.value.id, name: name.value },
    ...(secret.value && { audience: 'gm' }),
  })
</script>

<template>
  <PopupPanel side="right" :width="340" @update:open="reset">
    <template #trigger><IconButton small :icon="Plus" :label="t('scene.add')" /></template>
    <template #default="{ closeAfter }">
      <form class="stack" @submit.prevent="closeAfter(add())">
        <input v-model="name" class="input" :aria-label="t('scene.name')" :placeholder="sort.label" />
        <div v-if="addable.length > 1" class="wrap" role="radiogroup" :aria-label="t('scene.what')">
          <label v-for="{ id, label } in addable" :key="id" class="pill">
            <input type="radio" name="thing" :checked="id === sort.id" @change="picked = id" />
            <span class="clip">{{ label }}</span>
          </label>
        </div>
        <div class="row">
          <label class="row grow">
            <input
              type="checkbox"
              :checked="secret || sort.secret"
              :disabled="sort.secret"
              @change="secret = !secret"
            />
            {{ t('scene.keepSecret') }}
          </label>
          <button class="button primary">{{ t('app.add') }} <kbd>⏎</kbd></button>
        </div>
      </form>
    </template>
  </PopupPanel>
</template>
