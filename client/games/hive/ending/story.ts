import type { Table } from "../../../../shared/games/hive/state/table.ts";
import { isCharacter, teamOf, unitsOf } from "../../../../shared/games/hive/state/units.ts";
import type { Hive } from "../../../../shared/games/hive/types.ts";
import { must, sum } from "../../../../shared/util/collections.ts";
import { formatList, pluralize } from "../../../../shared/util/text.ts";
import type { Drawing } from "../../../board/canvas/drawing.ts";
import { awardsOf } from "../../../board/story/awards.ts";
import type { CastMember, FinishedMatch, Outcome, Story } from "../../../board/story/story.ts";
import { crestOf } from "../art/crests.ts";
import { figureArt, lookOf } from "../art/figures/figure.ts";
import { teamColour } from "../art/theme.ts";
import { crestArt } from "../art/tokens.ts";
import { FATES } from "../hud/teams.tsx";
import { contestsOf } from "./awards.ts";
import { mapOf, teamLine } from "./map.ts";
import { recapOf, stepsOf } from "./recap.ts";
import { describeRoute, lastPlacesOf, type Route, routeOf } from "./routes.ts";

export async function storyOf({ table, events, players }: FinishedMatch<Hive>): Promise<Story> {
  const steps = stepsOf(table, events);
  const routes = standingsOf(table).map((team) => routeOf(table, steps, team));
  const places = lastPlacesOf(table, steps);
  const winner = table.ending?.winner;

  function memberOn(route: Route): CastMember {
    const { team } = route;
    const { name, dealt } = teamOf(table, team);
    const standing = unitsOf(table, team).map((unit) => unit.name);
    const notes = [
      `${pluralize(dealt, "Hit")} dealt, played by ${players[team]}`,
      ...(standing.length > 0 ? [`${formatList(standing)} still standing`] : []),
    ];
    return {
      id: String(team),
      name,
      colour: teamColour(team),
      portrait: portraitOf(table, team),
      fate: fateOf(table, team),
      player: players[team],
      note: notes.join("; "),
      route: { line: teamLine(team), text: describeRoute(table, route, places) },
    };
  }

  return {
    title: table.teams.length === 2 ? "A duel in the hive" : `A war of ${table.teams.length} gangs`,
    headline:
      winner === undefined
        ? { text: "A draw", tone: "plain" }
        : { text: `${teamOf(table, winner).name} win`, tone: "good" },
    map: mapOf(table, routes, places),
    cast: routes.map(memberOn),
    awards: awardsOf(contestsOf(table, steps)),
    totals: {
      Days: table.day,
      "Hits dealt": sum(table.teams.map(({ dealt }) => dealt)),
      Fallen: places.filter(({ unit, fate }) => fate === "fell" && isCharacter(unit)).length,
    },
    objectives: [],
    turningPoints: recapOf(steps),
  };
}

/** The winner first, then the teams left, then those that are out, each by the Hits that they dealt. */
function standingsOf(table: Table): number[] {
  const won = (seat: number) => Number(seat === table.ending?.winner);
  const isOut = (seat: number) => Number(teamOf(table, seat).out !== undefined);
  return table.order.toSorted(
    (a, b) => won(b) - won(a) || isOut(a) - isOut(b) || teamOf(table, b).dealt - teamOf(table, a).dealt,
  );
}

function fateOf(table: Table, team: number): Outcome {
  const { out } = teamOf(table, team);
  if (out) return { text: FATES[out], tone: "bad" };
  return team === table.ending?.winner
    ? { text: "Winners", tone: "good" }
    : { text: "Survived", tone: "plain" };
}

/** The team's first member, in front of its crest. */
function portraitOf(table: Table, team: number): Drawing {
  const first = must(
    table.units.find((unit) => unit.team === team),
    `unit of team ${team}`,
  );
  return {
    bounds: { x: -0.8, y: -0.8, width: 1.6, height: 1.6 },
    sprites: [
      { art: crestArt(crestOf(table, team)), x: 0.28, y: -0.2, scale: 1.1 },
      { art: figureArt(lookOf(table, first)), x: -0.3, y: 0.05 },
    ],
  };
}
