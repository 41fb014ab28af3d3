import { unitName } from "../../../../shared/games/hive/describe.ts";
import { isTruce, lastDayOfTruce } from "../../../../shared/games/hive/rules/hits.ts";
import { type Danger, dangerTo, type Threat } from "../../../../shared/games/hive/rules/threats.ts";
import type { Table } from "../../../../shared/games/hive/state/table.ts";
import { findUnit, isOffBoard, teamsLeft } from "../../../../shared/games/hive/state/units.ts";
import { formatList, pluralize } from "../../../../shared/util/text.ts";
import type { Offer } from "./offer.ts";

/** The other locations that its threats stand in. */
export function sourcesOf({ table, unit, threats }: Danger): number[] {
  const locations = threats.flatMap(({ by }) => findUnit(table, by ?? "")?.at ?? []);
  return [...new Set(locations)].filter((at) => at !== unit.at);
}

/** The danger to the unit that acts, where a Move or an Attack leaves it. */
export function dangerAfter({ command, after }: Offer): Danger | undefined {
  return command.type === "act" ? dangerTo(after, command.unit) : undefined;
}

export function dangerHeadline({ unit, hits, isLethal }: Danger): string {
  if (hits === 0) return `Nothing can reach ${unit.name} here.`;
  return isLethal
    ? `${unit.name} could be killed here.`
    : `${unit.name} could lose up to ${pluralize(hits, "Hit")} here.`;
}

export function threatName(table: Table, { by, isOrdered }: Threat): string {
  if (by === undefined) return "The quake";
  return isOrdered ? `${unitName(table, by)}, if ordered` : unitName(table, by);
}

/** The headline, and who could take how many Hits. */
export function dangerSummary(danger: Danger): string {
  const threats = danger.threats.map((threat) => `${threatName(danger.table, threat)} (${threat.hits})`);
  return threats.length > 0 ? `${dangerHeadline(danger)} ${formatList(threats)}.` : dangerHeadline(danger);
}

/** What the count leaves out just now. */
export function dangerCaveats({ table, unit }: Danger): string[] {
  const isAwaited = teamsLeft(table).some((seat) => seat !== unit.team && isOffBoard(table, seat));
  return [
    ...(isTruce(table) ? [`The truce holds until Day ${lastDayOfTruce(table.content) + 1}.`] : []),
    ...(isAwaited ? ["Teams that have yet to land are not counted."] : []),
  ];
}
