import type { Alert, LogLine } from "../../engine/game.ts";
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
  if (cause === "psyker")
    return { text: `${victim} gives up ${pluralize(hits, "Hit")}.`, tone: "minor", rule: 21 };
  if (cause === "quake")
    return { text: `The quake costs ${victim} ${pluralize(hits, "Hit")}.`, tone: "plain", rule: 9 };
  const attacker = unitName(table, by);
  const text = {
    attack: `${attacker} hits ${victim} for ${hits}.`,
    entry: `${attacker} strikes ${victim} on entering for ${hits}.`,
    devour: `${attacker} Devours ${victim} for ${hits}.`,
  }[cause];
  const rule = by !== undefined && unitOf(table, by).role === "monster" ? 29 : undefined;
  return { text, tone: "plain", rule };
}

function describeRelic({ relic, to, from, how }: EventOf<"relicMoved">, table: Table): LogLine {
  const name = table.content.relics[relic];
  const sentence = {
    taken: () => `${unitName(table, to.holder)} takes the ${name}.`,
    given: () => `${unitName(table, from)} gives the ${name} to ${unitName(table, to.holder)}.`,
    looted: () => `${unitName(table, to.holder)} gets the ${name} from ${unitName(table, from)}.`,
    dropped: () => `${unitName(table, from)} drops the ${name}.`,
  }[how];
  return { text: sentence(), tone: "good", rule: 31 };
}

const silent = () => undefined;

const LINES: { [Type in GameEvent["type"]]: (event: EventOf<Type>, table: Table) => LogLine | undefined } = {
  begun: ({ order }, table) => ({
    text: `The order drawn: ${formatList(order.map((seat) => teamOf(table, seat).name))}.`,
    tone: "plain",
    rule: 4,
  }),
  deployed({ team, at, atRandom }, table) {
    const [name, district] = [teamOf(table, team).name, districtName(table, at)];
    return atRandom
      ? { text: `${name} land at random in the ${district}.`, tone: "plain", rule: 6 }
      : { text: `${name} deploy in the ${district}.`, tone: "plain" };
  },
  turnGiven: silent,
  passed: ({ team }, table) => ({ text: `${teamOf(table, team).name} are done for the day.`, tone: "minor" }),
  waived: ({ team }, table) => ({
    text: `${teamOf(table, team).name} waive the order.`,
    tone: "minor",
    rule: 18,
  }),
  dayEnded: silent,
  dayStarted: ({ day }) => ({ text: dayName(day), tone: "heading" }),
  quakeAnnounced: ({ safe, fromDay }, table) => ({
    text: `Hive quake! From the end of Day ${fromDay}, only the ${districtName(table, safe)} is safe.`,
    tone: "bad",
    rule: 9,
  }),

  acted({ unit, use }, table) {
    if (use.length === 0) return undefined;
    const forms = formatList(use.map((form) => formName(table.content, form)));
    // The "!" of a doubled form also ends the sentence.
    const text = `${unitName(table, unit)} uses ${forms}.`.replace(/!\.$/, "!");
    return { text, tone: "minor", rule: use.length > 1 ? 19 : undefined };
  },
  moved({ unit, to, abandoned }, table) {
    const [name, district] = [unitName(table, unit), districtName(table, to)];
    return abandoned
      ? { text: `${name}, abandoned, moves to the ${district}.`, tone: "plain", rule: 27 }
      : { text: `${name} moves to the ${district}.`, tone: "plain" };
  },
  hit: describeHit,
  restored({ unit, by, hits }, table) {
    const [name, amount] = [unitName(table, by), pluralize(hits, "Hit")];
    const text =
      unit === by ? `${name} restores ${amount}.` : `${name} restores ${amount} to ${unitName(table, unit)}.`;
    return { text, tone: "good" };
  },
  died: ({ unit }, table) => ({ text: `${unitName(table, unit)} is dead.`, tone: "bad" }),
  ordered: ({ unit, targets }, table) => ({
    text: `${unitName(table, unit)} orders ${formatList(targets.map((id) => unitName(table, id)))} to act again.`,
    tone: "plain",
    rule: 26,
  }),
  promoted: ({ unit }, table) => ({
    text: `${unitName(table, unit)} becomes Leader.`,
    tone: "good",
    rule: 11,
  }),
  relicMoved: describeRelic,

  teamLeft: ({ team, why }, table) =>
    why === "wiped"
      ? { text: `${teamOf(table, team).name} are wiped out.`, tone: "bad", rule: 8 }
      : { text: `${teamOf(table, team).name} resign.`, tone: "bad", rule: 9 },
  matchEnded(ending, table) {
    const text = summaryOf(ending, table);
    if (ending.reason === "aborted") return { text, tone: "plain" };
    return { text, tone: "good", rule: ending.reason === "lastTeam" ? 7 : 9 };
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
