import { type Alert, type LogLine, logLine } from "../../engine/game.ts";
import { formatList, pluralize } from "../../util/text.ts";
import { summaryOf } from "./rules/ending.ts";
import type { EventOf, GameEvent } from "./state/events.ts";
import { formName } from "./state/stacks.ts";
import type { Table } from "./state/table.ts";
import { districtName, teamOf, teamsLeft, unitOf } from "./state/units.ts";

export function describe(event: GameEvent, table: Table): LogLine | undefined {
  return (LINES[event.type] as (event: GameEvent, table: Table) => LogLine | undefined)(event, table);
}

/** Day 0 is the deployment. */
export function dayName(day: number): string {
  return day === 0 ? "Deployment" : `Day ${day}`;
}

/** Names that differ only in case, accents or invisible characters count as the same. */
const NAMES = new Intl.Collator("en", { sensitivity: "base" });

/** A unit's name, with its team's if another team has a unit of that name. */
export function unitName(table: Table, id: string | undefined): string {
  const unit = unitOf(table, id ?? "");
  const hasNamesake = table.units.some(
    (other) => other.team !== unit.team && NAMES.compare(other.name, unit.name) === 0,
  );
  return hasNamesake && unit.team !== undefined
    ? `${unit.name} of ${teamOf(table, unit.team).name}`
    : unit.name;
}

function describeHit({ unit, by, hits, cause }: EventOf<"hit">, table: Table): LogLine {
  const victim = unitName(table, unit);
  if (cause === "psyker") return logLine("minor", `${victim} gives up ${pluralize(hits, "Hit")}.`, 21);
  if (cause === "quake") return logLine("plain", `The quake costs ${victim} ${pluralize(hits, "Hit")}.`, 9);
  const attacker = unitName(table, by);
  const text = {
    attack: `${attacker} hits ${victim} for ${hits}.`,
    entry: `${attacker} strikes ${victim} on entering for ${hits}.`,
    devour: `${attacker} Devours ${victim} for ${hits}.`,
  }[cause];
  const rule = by !== undefined && unitOf(table, by).role === "monster" ? 29 : undefined;
  return logLine("plain", text, rule);
}

function describeRelic({ relic, to, from, how }: EventOf<"relicMoved">, table: Table): LogLine {
  const name = table.content.relics[relic];
  const sentence = {
    taken: () => `${unitName(table, to.holder)} takes the ${name}.`,
    given: () => `${unitName(table, from)} gives the ${name} to ${unitName(table, to.holder)}.`,
    looted: () => `${unitName(table, to.holder)} gets the ${name} from ${unitName(table, from)}.`,
    dropped: () => `${unitName(table, from)} drops the ${name}.`,
  }[how];
  return logLine("good", sentence(), 31);
}

const silent = () => undefined;

const LINES: { [Type in GameEvent["type"]]: (event: EventOf<Type>, table: Table) => LogLine | undefined } = {
  begun: ({ order }, table) =>
    logLine("plain", `The order drawn: ${formatList(order.map((seat) => teamOf(table, seat).name))}.`, 4),
  deployed({ team, at, atRandom }, table) {
    const [name, district] = [teamOf(table, team).name, districtName(table, at)];
    return atRandom
      ? logLine("plain", `${name} land at random in the ${district}.`, 6)
      : logLine("plain", `${name} deploy in the ${district}.`);
  },
  turnGiven: silent,
  passed: ({ team }, table) => logLine("minor", `${teamOf(table, team).name} are done for the day.`),
  waived: ({ team }, table) => logLine("minor", `${teamOf(table, team).name} waive the order.`, 18),
  dayEnded: silent,
  dayStarted: ({ day }) => logLine("heading", dayName(day)),
  quakeAnnounced({ safe, fromDay }, table) {
    const district = districtName(table, safe);
    return logLine("bad", `Hive quake! From the end of Day ${fromDay}, only the ${district} is safe.`, 9);
  },

  acted({ unit, use }, table) {
    if (use.length === 0) return undefined;
    const forms = formatList(use.map((form) => formName(table.content, form)));
    // The "!" of a doubled form also ends the sentence.
    const text = `${unitName(table, unit)} uses ${forms}.`.replace(/!\.$/, "!");
    return logLine("minor", text, use.length > 1 ? 19 : undefined);
  },
  moved({ unit, to, abandoned }, table) {
    const [name, district] = [unitName(table, unit), districtName(table, to)];
    return abandoned
      ? logLine("plain", `${name}, abandoned, moves to the ${district}.`, 27)
      : logLine("plain", `${name} moves to the ${district}.`);
  },
  hit: describeHit,
  restored({ unit, by, hits }, table) {
    const [name, amount] = [unitName(table, by), pluralize(hits, "Hit")];
    const text =
      unit === by ? `${name} restores ${amount}.` : `${name} restores ${amount} to ${unitName(table, unit)}.`;
    return logLine("good", text);
  },
  died: ({ unit }, table) => logLine("bad", `${unitName(table, unit)} is dead.`),
  ordered({ unit, targets }, table) {
    const teammates = formatList(targets.map((id) => unitName(table, id)));
    return logLine("plain", `${unitName(table, unit)} orders ${teammates} to act again.`, 26);
  },
  promoted: ({ unit }, table) => logLine("good", `${unitName(table, unit)} becomes Leader.`, 11),
  relicMoved: describeRelic,

  teamLeft: ({ team, why }, table) =>
    why === "wiped"
      ? logLine("bad", `${teamOf(table, team).name} are wiped out.`, 8)
      : logLine("bad", `${teamOf(table, team).name} resign.`, 9),
  matchEnded(ending, table) {
    const text = summaryOf(ending, table);
    if (ending.reason === "aborted") return logLine("plain", text);
    return logLine("good", text, ending.reason === "lastTeam" ? 7 : 9);
  },
};

export function alerts(events: readonly GameEvent[], table: Table): Alert[] {
  return [...table.order.flatMap((seat) => attacksOn(seat, events, table)), ...newDay(events, table)];
}

/** One alert covers all the hits in an action, so that a long midnight still fits in a notification. */
function attacksOn(seat: number, events: readonly GameEvent[], table: Table): Alert[] {
  const attackers = new Set<string>();
  const lost = new Map<string, number>();
  for (const event of events) {
    if (event.type !== "hit" || event.by === undefined || unitOf(table, event.unit).team !== seat) continue;
    const { name, team } = unitOf(table, event.by);
    if (team === seat) continue;
    attackers.add(team === undefined ? name : teamOf(table, team).name);
    lost.set(event.unit, (lost.get(event.unit) ?? 0) + event.hits);
  }
  if (lost.size === 0) return [];

  const harm = [...lost].map(([id, hits]) => {
    const unit = unitOf(table, id);
    return unit.hits === 0 ? `${unit.name} is dead` : `${unit.name} lost ${pluralize(hits, "Hit")}`;
  });
  return [{ seat, text: `Attacked by ${formatList([...attackers])}: ${formatList(harm)}.` }];
}

/** At the live pace a day is only a round of turns, so it raises no alert. */
function newDay(events: readonly GameEvent[], table: Table): Alert[] {
  const isNews = table.content.options.pace === "daily" && !table.ending;
  if (!isNews || !events.some(({ type }) => type === "dayStarted")) return [];
  return teamsLeft(table).map((seat) => ({ seat, text: `Day ${table.day} has begun.` }));
}
