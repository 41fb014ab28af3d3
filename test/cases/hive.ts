import { SeededDice } from "../../shared/engine/dice.ts";
import { SERVER } from "../../shared/engine/game.ts";
import { decide } from "../../shared/engine/play.ts";
import { RELICS } from "../../shared/games/hive/content/cards.ts";
import { checkMember, checkTeam } from "../../shared/games/hive/content/gang.ts";
import { hive } from "../../shared/games/hive/game.ts";
import { relicsOf } from "../../shared/games/hive/state/units.ts";

const OPTIONS = hive.options.parse({ pace: "daily", truce: false, quake: false });

/** A position as a real table, on a day after the Infiltrators have landed. */
function tableOf({ ring, units, relics }, teams) {
  return {
    ...hive.emptyTable(hive.content(OPTIONS)),
    ring,
    day: 3,
    teams: teams.map((name) => ({ name, emblem: "skull", infiltrates: false, dealt: 0, passed: false })),
    order: teams.map((_, seat) => seat),
    units: units.map(({ relics: _, team, ...unit }) => ({
      ...unit,
      name: unit.id,
      team: team === null ? undefined : teams.indexOf(team),
    })),
    relics: Object.fromEntries([
      ...relics.map(({ relic, at }) => [relic, { at }]),
      ...units.flatMap(({ id, relics: held }) => held.map((relic) => [relic, { holder: id }])),
    ]),
  };
}

function seatFor(table, { type, unit }) {
  if (type === "endDay") return SERVER;
  // Any player may make the Monster act.
  const anyone = table.teams.findIndex(({ out }) => !out);
  return type === "provoke" ? anyone : (table.units.find(({ id }) => id === unit)?.team ?? anyone);
}

function play({ position, intents }) {
  const teams = [...new Set(position.units.flatMap(({ team }) => team ?? []))];
  let table = tableOf(position, teams);
  for (const [index, { do: type, legal, ...fields }] of intents.entries()) {
    const { data: intent } = hive.intent.safeParse({ type, ...fields });
    const decision = intent && decide(hive, table, seatFor(table, intent), intent, new SeededDice("cases"));
    if (Boolean(decision?.table) !== legal) {
      return `intent ${index + 1} was ${legal ? `refused: ${decision?.refusal.message}` : "accepted"}`;
    }
    table = decision?.table ?? table;
  }
  const living = table.units.filter(({ hits }) => hits > 0);
  return {
    units: Object.fromEntries(
      living.map(({ id, role, hits, at, actions }) => [
        id,
        { role, hits, at, actions, relics: relicsOf(table, id) },
      ]),
    ),
    relics: RELICS.flatMap((relic) =>
      table.relics[relic]?.at === undefined ? [] : { relic, at: table.relics[relic].at },
    ),
    winner: table.ending ? (teams[table.ending.winner] ?? "draw") : null,
  };
}

export const hiveCases = {
  "hive.member": (member) => !checkMember(member),
  "hive.team": ({ members }) => !checkTeam(members),
  "hive.play": play,
};
