<script setup lang="ts">
import { Plus, Scale, Swords, Trash2, X } from '@lucide/vue'
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { BoardView } from '../../views/gm/board'
import { useApp } from '../app/store'
import StartEncounter from '../cast/StartEncounter.vue'
import IconButton from '../controls/IconButton.vue'
import NumberEntry from '../controls/NumberEntry.vue'
import PopupPanel from '../controls/PopupPanel.vue'
import TextEntry from '../controls/TextEntry.vue'
import FairDialog from '../forecast/FairDialog.vue'
import ForecastButton from '../forecast/ForecastButton.vue'
import LinkedFrom from '../notebook/LinkedFrom.vue'
import MemberChoice from './MemberChoice.vue'

type Prepared = BoardView['prepared'][number]
type Member = Prepared['members'][number]

const props = defineProps<{ prepared: Prepared }>()
const app = useApp()
const { t } = useI18n()

const balancing = ref(false)
const labelOf = (index: number): string =>
  props.prepared.titles[index] ??
  app.board.cards.find(({ id }) => id === props.prepared.members[index]!.template)?.name ??
  t('prepare.gone')

function change(changes: Partial<Pick<Prepared, 'name' | 'members'>>): Promise<boolean> {
  const { id, name, members } = props.prepared
  return app.command({ kind: 'prepare', id, name, members, ...changes })
}
const changeMember = (index: number, changes: Partial<Member>): Promise<boolean> =>
  change({ members: props.prepared.members.with(index, { ...props.prepared.members[index]!, ...changes }) })

function recount(index: number, typed: string, part: 'count' | 'round' = 'count'): Promise<boolean> | false {
  if (/^\d{1,6}$/.test(typed.trim())) return changeMember(index, { [part]: Number(typed) })
  app.warn(t('prepare.wholeCount'))
  return false
}

const addMember = (template: string): Promise<boolean> =>
  change({ members: [...props.prepared.members, { template, count: 1, hidden: false }] })
</script>

<template>
  <article class="prepared stack" tabindex="-1" :data-fight="prepared.id" :aria-label="prepared.name">
    <div class="row">
      <TextEntry
        class="figure"
        :aria-label="t('prepare.name')"
        :value="prepared.name"
        :save="(name) => change({ name })"
      />
      <ForecastButton :prepared="prepared" :disabled="prepared.members.length === 0" />
      <StartEncounter
        v-if="app.board.rollsInitiative && !app.board.encounter && prepared.members.length > 0"
        :prepared="prepared.id"
      />
      <button
        v-else
        class="button primary"
        :disabled="prepared.members.length === 0"
        @click="app.command({ kind: 'startPrepared', id: prepared.id })"
      >
        <Swords />{{ t(app.board.encounter ? 'prepare.reinforce' : 'prepare.start') }}
      </button>
      <IconButton
        :icon="Trash2"
        :label="t('app.remove', { what: prepared.name })"
        @click="app.command({ kind: 'dropPrepared', id: prepared.id })"
      />
    </div>
    <div v-for="(member, index) in prepared.members" :key="`${index} ${member.template}`" class="row member">
      <span class="grow clip">{{ labelOf(index) }}</span>
      <label class="row hint"
        ><input type="checkbox" :checked="member.hidden" @change="changeMember(index, { hidden: !member.hidden })" />{{
          t('cast.hidden')
        }}</label
      >
      <label class="row hint round">
        {{ t('prepare.round') }}
        <TextEntry
          inputmode="numeric"
          :value="`${member.round ?? 1}`"
          :save="(typed) => recount(index, typed, 'round')"
        />
      </label>
      <NumberEntry
        v-if="prepared.titles[index]"
        class="count"
        :label="labelOf(index)"
        :value="`${member.count}`"
        :save="(typed) => recount(index, typed)"
      />
      <IconButton
        :icon="X"
        :label="t('app.remove', { what: labelOf(index) })"
        @click="changeMember(index, { count: 0 })"
      />
    </div>
    <div class="wrap add">
      <PopupPanel>
        <template #trigger
          ><button class="button quiet"><Plus />{{ t('prepare.addMember') }}</button></template
        >
        <template #default="{ closeAfter }"><MemberChoice @pick="closeAfter(addMember($event))" /></template>
      </PopupPanel>
      <button class="button quiet" @click="balancing = true"><Scale />{{ t('fair.title') }}</button>
    </div>
    <FairDialog v-if="balancing" :prepared="prepared" @close="balancing = false" />
    <LinkedFrom :names="[prepared.name]" />
  </article>
</template>

<style scoped>
.prepared {
  padding: var(--space-3);
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
  background: var(--panel);
}

.member,
.add {
  --control: 28px;
}

.member {
  gap: var(--space-3);
  padding-left: var(--space-2);
}

.count {
  flex: 0 0 92px;
}

.round {
  flex: none;
  white-space: nowrap;
}

.round > .input {
  width: 40px;
}

.prepared:focus {
  outline: 1.5px solid var(--accent);
}
</style>
