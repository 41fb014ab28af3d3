import { ABORTED, type Result } from "../../../engine/game.ts";
import type { Ending, Table, Team } from "../state/table.ts";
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

export function result(table: Table): Result | undefined {
  const { ending } = table;
  if (!ending) return undefined;
  if (ending.reason === "aborted") return ABORTED;
  const summary = summaryOf(ending, table);
  return ending.winner === undefined
    ? { winners: [], draw: true, summary }
    : { winners: [ending.winner], summary };
}

export function summaryOf({ winner, reason }: Ending, table: Table): string {
  if (reason === "aborted") return ABORTED.summary;
  const name = winner === undefined ? undefined : teamOf(table, winner).name;
  if (reason === "lastTeam")
    return name ? `Victory to ${name}, the last team left.` : "A draw: no team is left.";
  if (winner === undefined) return "A draw at the day limit.";
  // A team that is out cannot win, however much it dealt.
  const isOutdone = table.teams.some(({ out, dealt }) => out && dealt >= teamOf(table, winner).dealt);
  return isOutdone
    ? `Victory to ${name}, who of the teams left dealt the most Hits by the day limit.`
    : `Victory to ${name}, who dealt the most Hits by the day limit.`;
}
