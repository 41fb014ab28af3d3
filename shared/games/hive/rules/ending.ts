import type { Team } from "../state/table.ts";
import { membersOf, teamOf, teamsLeft, unitsOf } from "../state/units.ts";
import type { HivePlay } from "../types.ts";
import { dropRelics } from "./hits.ts";

/** Rules 9 and 28. */
export function leave(play: HivePlay, team: number, why: NonNullable<Team["out"]>): void {
  for (const { id, at } of unitsOf(play.table, team)) dropRelics(play, id, at);
  play.emit({ type: "teamLeft", team, why });
}

/** Rules 7 and 8. */
export function settleVictory(play: HivePlay): void {
  for (const team of teamsLeft(play.table)) {
    if (membersOf(play.table, team).length === 0) leave(play, team, "wiped");
  }
  const left = teamsLeft(play.table);
  if (left.length <= 1) play.emit({ type: "matchEnded", winner: left[0], reason: "lastTeam" });
}

/** Rule 9. */
export function endAtDayLimit(play: HivePlay): void {
  const dealt = (team: number) => teamOf(play.table, team).dealt;
  const left = teamsLeft(play.table);
  const best = left.filter((team) => dealt(team) === Math.max(...left.map(dealt)));
  play.emit({ type: "matchEnded", winner: best.length === 1 ? best[0] : undefined, reason: "dayLimit" });
}
