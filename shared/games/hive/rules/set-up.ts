import type { Dice } from "../../../engine/dice.ts";
import { must, times } from "../../../util/collections.ts";
import { type Content, numberOf, RELICS } from "../content/cards.ts";
import { type Gang, isSpyreTeam } from "../content/gang.ts";
import type { EventOf } from "../state/events.ts";
import { locationsOf } from "../state/ring.ts";
import type { Unit } from "../state/table.ts";
import type { HivePlay } from "../types.ts";
import { advance } from "./turns.ts";

const MONSTER = "monster";

/** Numbers repeated names, as when two players bring the same ready-made gang, so that the log tells them apart. */
function withUniqueNames<Named extends { readonly name: string }>(things: readonly Named[]): Named[] {
  const taken = new Set<string>();
  return things.map((thing) => {
    let { name } = thing;
    for (let number = 2; taken.has(name); number++) name = `${thing.name} ${number}`;
    taken.add(name);
    return { ...thing, name };
  });
}

function unitsOf(content: Content, { members, name }: Gang, team: number): Unit[] {
  const units = withUniqueNames(members).map((member, index): Unit => {
    return { id: `${team}.${index}`, ...member, team, hits: content.roles[member.role].hits, actions: 0 };
  });
  if (!content.options.npcs || isSpyreTeam(members)) return units;
  const hits = content.npcHits;
  return [
    ...units,
    { id: `${team}.npc`, name: `${name} NPC`, team, role: "npc", picks: [], hits, actions: 0 },
  ];
}

/** Rules 2 and 4: all that chance decides before the teams deploy. */
export function drawBoard(content: Content, teams: number, dice: Dice) {
  const { options, minLocations, districts } = content;
  const wanted = numberOf(content, "locationsPerTeam") * teams + numberOf(content, "extraLocations");
  const ring = Math.max(minLocations, Math.min(wanted, districts.length));
  const places = dice.shuffle("locations", locationsOf(ring));
  const relics: EventOf<"begun">["relics"] = Object.fromEntries(
    (options.relics ? dice.shuffle("relics", RELICS).slice(0, numberOf(content, "relicCount")) : []).map(
      (relic, index) => [
        relic,
        index === 0 && options.monster > 0 ? { holder: MONSTER } : { at: must(places[index], "location") },
      ],
    ),
  );
  const seats = times(teams, (seat) => seat);
  return { ring, order: dice.shuffle("seats", seats), lair: must(places[0], "location"), relics };
}

export function setUp(play: HivePlay, lineups: Gang[]): void {
  const gangs = withUniqueNames(lineups);
  const { content } = play.table;
  const { ring, order, lair, relics } = drawBoard(content, gangs.length, play.dice);
  const units = order.flatMap((seat) => unitsOf(content, must(gangs[seat], "gang"), seat));
  const hits = content.options.monster;
  if (hits > 0)
    units.push({ id: MONSTER, name: "The Monster", role: "monster", picks: [], hits, at: lair, actions: 0 });
  const teams = gangs.map(({ name, emblem, members, infiltrates }) => {
    return { name, emblem, infiltrates: infiltrates || isSpyreTeam(members), dealt: 0, passed: false };
  });
  play.emit({ type: "begun", ring, order, teams, units, relics });
  advance(play, false);
}
