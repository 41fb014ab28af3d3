import { type MatchView, TIMEOUTS_TO_DROP } from "../../../../shared/protocol/match.ts";
import { formatList } from "../../../../shared/util/text.ts";
import type { MatchSession } from "../../../net/match-session.ts";
import type { Roster } from "./roster.ts";

/** A banner about the match, with an optional action. */
export interface Prompt {
  /** A dismissed prompt stays hidden for as long as this is the same. */
  readonly key: string;
  readonly text: string;
  readonly action?: { readonly label: string; run(): void };
  /** It cannot be dismissed. */
  readonly isPersistent?: true;
}

/** The most pressing first. */
export function promptsOf(session: MatchSession, view: MatchView, roster: Roster, openMenu: () => void) {
  const { playing, mine, me, absent, replaceable, awaited, spares } = roster;
  const prompts: Prompt[] = [];
  const pause = (label: string, on: boolean) =>
    roster.canUrge ? { label, run: () => session.tryRequest("pause", { on }) } : undefined;
  const decide = (label: string) => ({ label, run: openMenu });

  if (me?.standIn) {
    const action = { label: "Take my seat back", run: () => session.tryRequest("takeSeatBack", {}) };
    const text = view.paused ? "The match is paused. A bot has your seat." : "A bot is playing for you.";
    prompts.push({ key: "stand-in", text, action, isPersistent: true });
  }

  const askers = formatList(playing.filter(({ wantsPause }) => wantsPause).map(({ name }) => name));
  if (view.paused) {
    prompts.push({
      key: "paused",
      text: "The match is paused.",
      action: pause("Resume", false),
      isPersistent: true,
    });
  } else if (me?.wantsPause) {
    const text = "Waiting for the others to agree to a pause.";
    prompts.push({ key: "asking", text, action: pause("Withdraw", false) });
  } else if (me && askers) {
    prompts.push({
      key: `pause ${askers}`,
      text: `${askers} would like a pause.`,
      action: pause("Agree", true),
    });
  }

  if (me?.unplayed && awaited.includes(me.seat)) {
    const text = roster.leavingAborts
      ? "Play before your time runs out, or the match is aborted."
      : "Play before your time runs out, or you are out of the match.";
    prompts.push({ key: "unplayed", text: roster.notPlay ? `${text} ${roster.notPlay}` : text });
  }

  if (me && me.timeouts > 0) {
    const text = `Your time ran out. After ${TIMEOUTS_TO_DROP} such turns in a row, the others may go on without you.`;
    prompts.push({ key: `late ${me.timeouts}`, text });
  }

  // A spectator cannot take a seat in a rated match, so has nothing to answer.
  for (const { player, name, timeouts, standIn } of mine || !view.rated ? absent : []) {
    if (player === mine?.player || standIn) continue;
    const text = `${name} has run out of time ${timeouts} turns in a row.`;
    prompts.push({ key: `absent ${player} ${timeouts}`, text, action: decide(mine ? "Decide" : "Step in") });
  }

  for (const { player, name, seat } of replaceable.filter(
    (each) => awaited.includes(each.seat) && !absent.includes(each),
  )) {
    const action = { label: "Let a bot stand in", run: () => session.tryRequest("standIn", { seat }) };
    prompts.push({ key: `offline ${player}`, text: `${name} is not here.`, action });
  }

  for (const { player, name, volunteers } of spares.length > 0 ? view.watchers : []) {
    if (volunteers)
      prompts.push({ key: `volunteer ${player}`, text: `${name} asks to play.`, action: decide("Decide") });
  }
  return prompts;
}
