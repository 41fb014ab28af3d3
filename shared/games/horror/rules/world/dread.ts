import { sum, times } from "../../../../util/collections.ts";
import { drawnFrom, EVENT_DECK } from "../../state/decks.ts";
import type { EventOf } from "../../state/events.ts";
import type { Square } from "../../state/geometry.ts";
import { gridOf } from "../../state/grid.ts";
import { modelAt } from "../../state/models.ts";
import { forParty } from "../../state/party.ts";
import type { Table } from "../../state/table.ts";
import type { HorrorPlay } from "../../types.ts";
import { isLit } from "../board/light.ts";
import { entrySquares } from "../board/placement.ts";
import { pendingTriggersOf } from "../mission/causes.ts";
import { spawnNear } from "./spawning.ts";

/** Rule 50: the track's steps for this party. Undefined in a match without Dread. */
export function trackOf(table: Table) {
  const { dread } = table.content.rules;
  return (
    dread && {
      arrivalEvery: forParty(table, dread.arrivalEvery),
      eventEvery: forParty(table, dread.eventEvery),
      overrunAt: forParty(table, dread.overrunAt),
    }
  );
}

/** It stays between 0 and the last step, which also bounds how many steps one action can pass. */
export function raiseDread(play: HorrorPlay, wanted: number, cause: EventOf<"dreadChanged">["cause"]): void {
  const { dread } = play.table;
  const by = Math.max(-dread, Math.min(wanted, (trackOf(play.table)?.overrunAt ?? 0) - dread));
  if (by !== 0) play.emit({ type: "dreadChanged", by, cause });
}

/** What that round adds as it begins, with any alarm that is ringing now. */
export function dreadOfRound({ content, sites }: Table, round: number): number {
  const { dread } = content.rules;
  if (!dread) return 0;
  const ringing = Object.values(sites).map(({ kind }) => content.sites[kind]?.dreadPerRound ?? 0);
  return dread.perRound + Math.floor((round - 1) / dread.risesEvery) + sum(ringing);
}

/** Whether the survivors are overrun as this round ends. */
export function isOverrun(table: Table): boolean {
  return table.dread >= (trackOf(table)?.overrunAt ?? Number.POSITIVE_INFINITY);
}

export function isEventDue(table: Table): boolean {
  const track = trackOf(table);
  return (
    track !== undefined &&
    drawnFrom(table, EVENT_DECK).length < Math.floor(table.dreadPeak / track.eventEvery)
  );
}

/** Marks a square for a step that has been passed, or moves a mark that is occupied, buried or lit. Says whether it did. */
export function updateMarks(play: HorrorPlay): boolean {
  const { table } = play;
  const track = trackOf(table);
  if (!track) return false;
  const isDue = table.marksMade < Math.floor(table.dreadPeak / track.arrivalEvery);
  const isTaken = (mark: Square) => modelAt(table, mark) || !gridOf(table).isFloor(mark);
  const spoiled = isDue ? [] : table.marks.filter((mark) => isTaken(mark) || isLit(table, mark));
  const [to] = isDue || spoiled.length > 0 ? entrySquares(table, 1) : [];
  if (!to) return false;
  // With no dark square to go to, a mark that is only lit stays, or it would move for ever.
  const from = spoiled.find((mark) => isTaken(mark) || !isLit(table, to));
  if (isDue) play.emit({ type: "marked", at: to });
  else if (from) play.emit({ type: "markMoved", from, to });
  return play.table !== table;
}

/** As a round ends. */
export function fillMarks(play: HorrorPlay): void {
  const { marks, content } = play.table;
  if (marks.length === 0 || !content.rules.dread) return;
  play.emit({ type: "marksCleared" });
  for (const mark of marks) spawnNear(play, content.rules.dread.monster, mark);
}

export interface DreadStep {
  readonly at: number;
  readonly kind: "arrival" | "event" | "mission" | "overrun";
  readonly label: string;
}

/** The steps that are still to come, the nearest first. */
export function stepsAhead(table: Table): DreadStep[] {
  const { content, dreadPeak } = table;
  const track = trackOf(table);
  if (!track || !content.rules.dread) return [];
  const every = (gap: number, kind: DreadStep["kind"], label: string): DreadStep[] =>
    times(Math.floor(track.overrunAt / gap), (index) => ({
      at: (index + 1) * gap,
      kind,
      label,
    }));
  const planned = pendingTriggersOf(table).flatMap(({ on, repeats, effects }): DreadStep[] => {
    if (on.type !== "dread" || !on.label) return [];
    // A step that would only bring a unique monster is void once that one has come.
    const isVoid = effects.every(
      (each) => each.type === "spawn" && each.monsters.every((kind) => table.seen.includes(kind)),
    );
    const steps = isVoid ? [] : every(forParty(table, on.level), "mission", on.label);
    return repeats ? steps : steps.slice(0, 1);
  });
  const steps = [
    ...planned,
    ...every(track.eventEvery, "event", "Event"),
    ...every(track.arrivalEvery, "arrival", content.monsters[content.rules.dread.monster]?.name ?? ""),
  ].filter(({ at }) => at > dreadPeak && at < track.overrunAt);
  return [...steps.sort((a, b) => a.at - b.at), { at: track.overrunAt, kind: "overrun", label: "Overrun" }];
}
