import type { Content } from "../../../../../shared/games/horror/content/content.ts";
import { MIN_PARTY } from "../../../../../shared/games/horror/content/values.ts";
import { rosterOf } from "../../../../../shared/games/horror/state/party.ts";
import { must, times } from "../../../../../shared/util/collections.ts";

export interface Member {
  readonly survivor: string;
  readonly isBot: boolean;
}

export function partySizesOf(content: Content): number[] {
  const most = Math.min(content.rules.maxParty, Object.keys(rosterOf(content)).length);
  return times(most - MIN_PARTY + 1, (index) => MIN_PARTY + index);
}

/**
 * The party nearest to the one that the author chose, which an edit or another mission may no longer allow.
 * Newcomers are bots, and the author has at least one survivor.
 */
export function partyFor(content: Content, chosen: readonly Member[], size: number): Member[] {
  const roster = Object.keys(rosterOf(content));
  const kept = chosen.filter(({ survivor }) => roster.includes(survivor));
  const spare = roster.filter((id) => !kept.some(({ survivor }) => survivor === id));
  const party = [...kept, ...spare.map((survivor) => ({ survivor, isBot: true }))].slice(
    0,
    Math.min(size, content.rules.maxParty),
  );
  return party.every(({ isBot }) => isBot)
    ? party.with(0, { ...must(party[0], "survivor"), isBot: false })
    : party;
}

/** A survivor who is in the party already changes places. */
export function withSurvivor(party: readonly Member[], index: number, survivor: string): Member[] {
  const replaced = must(party[index], "member").survivor;
  return party.map((member, each) => {
    if (each === index) return { ...member, survivor };
    return member.survivor === survivor ? { ...member, survivor: replaced } : member;
  });
}
