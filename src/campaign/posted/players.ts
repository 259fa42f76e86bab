import type { Ruleset } from '../../dsl/ruleset'
import { isFriendly } from '../../engine/roster'
import type { Campaign } from '../campaign'
import type { Post } from '../state'
import { periodOf } from './periods'

/** By post, those on the players' side are taken to have a player. */
export const mayPost = (ruleset: Ruleset, { forum, state }: Campaign, who: string): boolean =>
  forum.byPost && isFriendly(ruleset, state.world, who)

/** Whether somebody other than the console throws this character's dice. */
export const rollsOwn = (ruleset: Ruleset, campaign: Campaign, who: string): boolean =>
  mayPost(ruleset, campaign, who)
    ? !campaign.forum.unplayed.includes(who)
    : (campaign.state.world.characters.get(who)?.realDice ?? false)

/** What has come from a character's player in this round. */
export function postOf(campaign: Campaign, who: string): Post | undefined {
  const post = campaign.state.posts.get(who)
  return campaign.forum.byPost && post?.period === periodOf(campaign) ? post : undefined
}

/** In this round, or in the `round` in which an action began: a mob ends the round before its attacks are settled. */
export function isAbsent(campaign: Campaign, who: string, round: number | null): boolean {
  const post = campaign.state.posts.get(who)
  const periods = [periodOf(campaign), periodOf(campaign, round)]
  return campaign.forum.byPost && post !== undefined && post.absent && periods.includes(post.period)
}
