import { requireName } from '../engine/characters'
import type { Applied, Campaign, Context, Transaction } from './campaign'
import type { Command } from './command'
import { dropTemplate, editTemplate, keepTemplate, markNpc, prepare } from './commands/bestiary'
import { conceal } from './commands/conceal'
import { recordCopy, withdrawCopy } from './commands/forum'
import { importCharacters } from './commands/import'
import { revise, setPortrait } from './commands/notebook'
import { answer, answerWithRolls, begin, cancel, resumeWaiting } from './commands/play'
import { aimRoll, dropRolls, markAbsent, pastePost, setForum } from './commands/posted'
import { hide, revealSecret } from './commands/reveal'
import { changeRules } from './commands/rules'
import { endSession, renameSession, startSession } from './commands/sessions'
import { mendPast, rewrite } from './commands/strike'
import { commit, redo, undo } from './history'
import { closingPeriods } from './posted/periods'
import { written } from './state'

function transact(
  context: Context,
  campaign: Campaign,
  command: Exclude<Command, { kind: 'undo' | 'redo' | 'copy' }>,
): Transaction {
  const { state } = campaign
  switch (command.kind) {
    case 'answer':
      return answer(context, campaign, command)
    case 'answerWithRolls':
      return answerWithRolls(context, campaign, command)
    case 'resume':
      return resumeWaiting(context, campaign, command.waiting)
    case 'cancel':
      return cancel(context, campaign, command.waiting)

    case 'strike':
      return mendPast(context, campaign, { entry: command.entry, answer: null, given: [] })
    case 'mend':
      return mendPast(context, campaign, command)
    case 'rewrite':
      return rewrite(context, campaign, command)

    case 'reveal':
      return revealSecret(context, campaign, command)
    case 'conceal':
      return conceal(context, campaign, command)
    case 'hide':
      return hide(context, campaign, command)

    case 'revise':
      return revise(campaign, command)
    case 'takeDown':
      return { state: { ...state, onShow: undefined } }
    case 'portrait':
      return setPortrait(campaign, command)
    case 'npc':
      return markNpc(context, campaign, command)

    case 'editTemplate':
      return editTemplate(context, campaign, command)
    case 'keepTemplate':
      return keepTemplate(context, campaign, command)
    case 'dropTemplate':
      return dropTemplate(campaign, command.id)
    case 'prepare':
      return prepare(context, campaign, command)
    case 'dropPrepared':
      return { state: written(state, 'prepared', command.id, undefined) }

    case 'startSession':
      return startSession(campaign, command.name)
    case 'renameSession':
      return renameSession(campaign, command)
    case 'endSession':
      return endSession(campaign)

    case 'paste':
      return pastePost(context, campaign, command)
    case 'aimRoll':
      return aimRoll(context, campaign, command)
    case 'absent':
      return markAbsent(campaign, command)
    case 'dropRolls':
      return dropRolls(context, campaign, command)
    case 'import':
      return importCharacters(context, campaign, command)
    case 'changeRules':
      return changeRules(context, campaign, command)

    case 'withdrawCopy':
      return withdrawCopy(context, campaign, command.number)
    case 'setForum':
      return setForum(context, campaign, command.forum)
    case 'setAudience':
      return { aside: { audience: command.to } }
    case 'rename':
      return { aside: { name: requireName(command.name) } }
    default:
      return begin(context, campaign, command)
  }
}

/** The one door in: every change to a campaign is a command that comes through here. It refuses by throwing. */
export function apply(context: Context, campaign: Campaign, command: Command): Applied {
  switch (command.kind) {
    case 'undo':
      return undo(context, campaign)
    case 'redo':
      return redo(context, campaign)
    case 'copy':
      return recordCopy(context, campaign, command)
    default:
      return commit(context, campaign, command, closingPeriods(campaign, transact(context, campaign, command)))
  }
}
