import { ABORTED, type LogLine } from "../game.ts";
import { count, listed } from "../words.ts";
import type { EventOf, GameEvent } from "./events.ts";
import { formName } from "./stacks.ts";
import type { Ending, Table } from "./table.ts";
import { districtName, teamOf, unitOf } from "./units.ts";

export function describe(event: GameEvent, table: Table): LogLine | undefined {
  return (LINES[event.type] as (event: GameEvent, table: Table) => LogLine | undefined)(event, table);
}

export function summaryOf({ winner, reason }: Ending, table: Table): string {
  if (reason === "aborted") return ABORTED.summary;
  const name = winner === undefined ? undefined : teamOf(table, winner).name;
  if (reason === "lastTeam")
    return name ? `Victory to ${name}, the last team left.` : "A draw: no team is left.";
  return name ? `Victory to ${name}, who dealt the most Hits by the day limit.` : "A draw at the day limit.";
}

/** Two teams may well have a Vex each. */
function who(table: Table, id: string | undefined): string {
  const unit = unitOf(table, id ?? "");
  const hasNamesake = table.units.some((other) => other.name === unit.name && other.team !== unit.team);
  return hasNamesake && unit.team !== undefined
    ? `${unit.name} of ${teamOf(table, unit.team).name}`
    : unit.name;
}

function describeHit({ unit, by, hits, cause }: EventOf<"hit">, table: Table): LogLine {
  const victim = who(table, unit);
  if (cause === "psyker")
    return { text: `${victim} gives up ${count(hits, "Hit")}.`, tone: "minor", rule: 21 };
  if (cause === "quake")
    return { text: `The quake costs ${victim} ${count(hits, "Hit")}.`, tone: "plain", rule: 9 };
  const blow = {
    attack: `hits ${victim}`,
    entry: `strikes ${victim} on entering`,
    devour: `Devours ${victim}`,
  }[cause];
  const rule = by !== undefined && unitOf(table, by).role === "monster" ? 29 : undefined;
  return { text: `${who(table, by)} ${blow} for ${hits}.`, tone: "plain", rule };
}

function describeRelic({ relic, to, from, how }: EventOf<"relicMoved">, table: Table): LogLine {
  const name = `the ${table.content.relics[relic]}`;
  const sentence = {
    taken: () => `${who(table, to.holder)} takes ${name}.`,
    given: () => `${who(table, from)} gives ${name} to ${who(table, to.holder)}.`,
    looted: () => `${who(table, to.holder)} gets ${name} from ${who(table, from)}.`,
    dropped: () => `${who(table, from)} drops ${name}.`,
  }[how];
  return { text: sentence(), tone: "good", rule: 31 };
}

const silent = () => undefined;

const LINES: { [Type in GameEvent["type"]]: (event: EventOf<Type>, table: Table) => LogLine | undefined } = {
  begun: ({ order }, table) => ({
    text: `The order drawn: ${listed(order.map((seat) => teamOf(table, seat).name))}.`,
    tone: "plain",
    rule: 4,
  }),
  deployed: ({ team, at, atRandom }, table) => ({
    text: `${teamOf(table, team).name} ${atRandom ? "land at random" : "deploy"} in the ${districtName(table, at)}.`,
    tone: "plain",
    rule: atRandom ? 6 : undefined,
  }),
  turnGiven: silent,
  passed: ({ team }, table) => ({ text: `${teamOf(table, team).name} are done for the day.`, tone: "minor" }),
  waived: ({ team }, table) => ({
    text: `${teamOf(table, team).name} waive the order.`,
    tone: "minor",
    rule: 18,
  }),
  dayEnded: silent,
  dayStarted: ({ day }) => ({ text: `Day ${day}`, tone: "heading" }),
  quakeAnnounced: ({ safe, fromDay }, table) => ({
    text: `Hive quake! From the end of Day ${fromDay}, only the ${districtName(table, safe)} is safe.`,
    tone: "bad",
    rule: 9,
  }),

  acted: ({ unit, use }, table) =>
    use.length === 0
      ? undefined
      : {
          text: `${who(table, unit)} uses ${listed(use.map((form) => formName(table.content, form)))}.`.replace(
            /!\.$/,
            "!",
          ),
          tone: "minor",
          rule: use.length > 1 ? 19 : undefined,
        },
  moved: ({ unit, to, abandoned }, table) => ({
    text: `${who(table, unit)}${abandoned ? ", abandoned," : ""} moves to the ${districtName(table, to)}.`,
    tone: "plain",
    rule: abandoned ? 27 : undefined,
  }),
  hit: describeHit,
  restored: ({ unit, by, hits }, table) => ({
    text: `${who(table, by)} restores ${count(hits, "Hit")}${unit === by ? "" : ` to ${who(table, unit)}`}.`,
    tone: "good",
  }),
  died: ({ unit }, table) => ({ text: `${who(table, unit)} is dead.`, tone: "bad" }),
  ordered: ({ unit, targets }, table) => ({
    text: `${who(table, unit)} orders ${listed(targets.map((id) => who(table, id)))} to act again.`,
    tone: "plain",
    rule: 26,
  }),
  promoted: ({ unit }, table) => ({ text: `${who(table, unit)} becomes Leader.`, tone: "good", rule: 11 }),
  relicMoved: describeRelic,

  teamLeft: ({ team, why }, table) => ({
    text: `${teamOf(table, team).name} ${why === "wiped" ? "are wiped out" : "resign"}.`,
    tone: "bad",
    rule: why === "wiped" ? 8 : 9,
  }),
  matchEnded(ending, table) {
    const text = summaryOf(ending, table);
    if (ending.reason === "aborted") return { text, tone: "plain" };
    return { text, tone: "good", rule: ending.reason === "lastTeam" ? 7 : 9 };
  },
};
