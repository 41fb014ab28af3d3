import { numberOf } from "../content/cards.ts";
import { rollLocation } from "../state/ring.ts";
import type { Table, Unit } from "../state/table.ts";
import { isCharacter, isOffBoard, isPlaced, membersOf, teamsLeft } from "../state/units.ts";
import type { HivePlay } from "../types.ts";
import { deploy } from "./deploying.ts";
import { endAtDayLimit, settleVictory } from "./ending.ts";
import { hit } from "./hits.ts";
import { provoke } from "./monster.ts";
import { moveAbandoned } from "./npcs.ts";

/** Rule 9. None is announced for a day that will not be played. */
function isQuakeDue(table: Table): boolean {
  const { content, day, lastHurtDay, order } = table;
  const goesOn =
    day !== content.options.dayLimit && order.filter((team) => membersOf(table, team).length > 0).length > 1;
  return content.options.quake && goesOn && day - lastHurtDay >= content.quietDaysToQuake;
}

/** Rule 9: whether the quake would strike the unit if the day ended now. */
export function isExposed({ quake }: Table, unit: Unit): boolean {
  return quake !== undefined && isPlaced(unit) && isCharacter(unit) && unit.at !== quake.safe;
}

function quake(play: HivePlay): void {
  const { quake, day, units, content } = play.table;
  if (quake) {
    const hits = numberOf(content, "quakeHits");
    const exposed = units.filter((unit) => isExposed(play.table, unit));
    for (const { id } of exposed) hit(play, { unit: id, hits, cause: "quake" });
  } else if (isQuakeDue(play.table)) {
    play.emit({ type: "quakeAnnounced", safe: rollLocation(play.table.ring, play.dice), fromDay: day + 1 });
  }
}

/** Rules 6, 9 and 30. */
export function endDay(play: HivePlay): void {
  const { day, content } = play.table;
  play.emit({ type: "dayEnded", day });
  if (day === content.infiltrationDay) {
    const late = teamsLeft(play.table).filter((team) => isOffBoard(play.table, team));
    for (const team of late) deploy(play, team, rollLocation(play.table.ring, play.dice), true);
  }
  for (const monster of play.table.units.filter((unit) => !isCharacter(unit))) provoke(play, monster);
  quake(play);

  const wasLast = day === content.options.dayLimit;
  if (!wasLast) play.emit({ type: "dayStarted", day: day + 1 });
  settleVictory(play);
  if (play.table.ending) return;
  if (wasLast) endAtDayLimit(play);
  else moveAbandoned(play);
}
