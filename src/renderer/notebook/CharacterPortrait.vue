<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { BoardCard } from '../../views/gm/board'
import { useApp } from '../app/store'
import PictureDialog from './PictureDialog.vue'
import StoredPicture from './StoredPicture.vue'

defineProps<{ card: BoardCard }>()
const app = useApp()
const { t } = useI18n()
const isOpen = ref(false)
</script>

<template>
  <template v-if="card.portrait">
    <button
      class="portrait"
      :aria-label="t('notebook.portrait')"
      :title="t('notebook.portrait')"
      @click="isOpen = true"
    >
      <StoredPicture :file="card.portrait" caption="" />
    </button>
    <PictureDialog v-if="isOpen" :name="card.name" :file="card.portrait" @close="isOpen = false">
      <button class="button quiet last" @click="app.command({ kind: 'portrait', who: card.id, picture: null })">
        <Trash2 />{{ t('app.remove', { what: t('notebook.portrait') }) }}
      </button>
    </PictureDialog>
  </template>
</template>

<style scoped>
.portrait {
  flex: none;
}

.portrait > img {
  width: 44px;
  height: 44px;
  object-fit: cover;
}
</style>
