<script setup lang="ts">
import { Swords, Trash2, X } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { BoardView } from '../../views/gm/board'
import { useApp } from '../app/store'
import IconButton from '../controls/IconButton.vue'
import NumberEntry from '../controls/NumberEntry.vue'
import PickList from '../controls/PickList.vue'
import TextEntry from '../controls/TextEntry.vue'
import ForecastButton from '../forecast/ForecastButton.vue'
import LinkedFrom from '../notebook/LinkedFrom.vue'

type Prepared = BoardView['prepared'][number]
type Member = Prepared['members'][number]

const props = defineProps<{ prepared: Prepared }>()
const app = useApp()
const { t } = useI18n()

const people = computed(() =>
  app.board.cards.filter(({ friendly }) => !friendly).map(({ id, name }) => ({ id, label: name })),
)
const templates = computed(() => [{ id: '', label: t('prepare.addMember') }, ...people.value, ...app.board.templates])
const isTemplate = ({ template }: Member): boolean => app.board.templates.some(({ id }) => id === template)
const labelOf = ({ template }: Member): string =>
  templates.value.find(({ id }) => id === template)?.label ?? t('prepare.gone')

const change = (changes: Partial<Prepared>): Promise<boolean> =>
  app.command({ kind: 'prepare', ...props.prepared, ...changes })
const changeMember = (index: number, changes: Partial<Member>): Promise<boolean> =>
  change({ members: props.prepared.members.with(index, { ...props.prepared.members[index]!, ...changes }) })

function recount(index: number, typed: string, part: 'count' | 'round' = 'count'): Promise<boolean> | false {
  if (/^\d{1,6}$/.test(typed.trim())) return changeMember(index, { [part]: Number(typed) })
  app.toast = { text: t('prepare.wholeCount'), refusal: true }
  return false
}

/** Gives false, so that the list goes back to its prompt. */
async function addMember(template: string): Promise<false> {
  await change({ members: [...props.prepared.members, { template, count: 1, hidden: false }] })
  return false
}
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
      <button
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
      <span class="grow clip">{{ labelOf(member) }}</span>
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
        v-if="isTemplate(member)"
        class="count"
        :label="labelOf(member)"
        :value="`${member.count}`"
        :save="(typed) => recount(index, typed)"
      />
      <IconButton
        :icon="X"
        :label="t('app.remove', { what: labelOf(member) })"
        @click="changeMember(index, { count: 0 })"
      />
    </div>
    <PickList class="add" value="" :aria-label="t('prepare.addMember')" :options="templates" :save="addMember" />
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

.add {
  width: 260px;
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
