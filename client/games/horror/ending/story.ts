import { isMet, isSettled, objectivesOf } from "../../../../shared/games/horror/rules/mission/objectives.ts";
import { hordePlayer } from "../../../../shared/games/horror/rules/mission/seats.ts";
import { nameOf } from "../../../../shared/games/horror/state/ids.ts";
import { isBystander } from "../../../../shared/games/horror/state/models.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import type { Horror } from "../../../../shared/games/horror/types.ts";
import { pluralize } from "../../../../shared/util/text.ts";
import { drawingOf } from "../../../board/canvas/drawing.ts";
import { type Art, squareArt } from "../../../board/canvas/sprite.ts";
import { awardsOf } from "../../../board/story/awards.ts";
import { lineStyle } from "../../../board/story/marks.ts";
import type { CastMember, FinishedMatch, Outcome, Story } from "../../../board/story/story.ts";
import type { Condition } from "../art/portraits/person.ts";
import { portraitUrl } from "../art/portraits/portrait.ts";
import { type Appearance, appearanceOf, HORDE_APPEARANCE } from "../art/theme.ts";
import { fateOf, hordeFateOf } from "../controls/goals.ts";
import { conditionOf } from "../hud/portrait.tsx";
import { contestsOf } from "./awards.ts";
import { mapOf, type StyledRoute } from "./map.ts";
import { creditsOf, recapOf } from "./recap.ts";
import { describeRoute, routesOf } from "./routes.ts";
import { monstersBrought, totalsOf } from "./totals.ts";

export async function storyOf(match: FinishedMatch<Horror>): Promise<Story> {
  const { table, events } = match;
  const routes = await Promise.all(
    routesOf(table, events).map(async (route, place) => {
      const appearance = appearanceOf(table.content, route.survivor.id);
      const portrait = await portraitArt(appearance, conditionOf(table, route.survivor.id));
      return { ...route, line: lineStyle(place, appearance.colour), portrait };
    }),
  );
  const [map, horde] = await Promise.all([mapOf(table, events, routes), hordeOf(match)]);
  return {
    title: table.content.mission.name,
    headline: headlineOf(table),
    map,
    cast: [...routes.map((route) => survivorOn(match, route)), ...horde],
    awards: awardsOf(contestsOf(table, events)),
    totals: totalsOf(table, events),
    objectives: objectivesIn(table),
    turningPoints: recapOf(table, events),
  };
}

function headlineOf(table: Table): Outcome {
  if (table.winner === "survivors") return { text: "They held out", tone: "good" };
  return { text: hordePlayer(table) === undefined ? "Lost to the night" : "The Horde's night", tone: "bad" };
}

async function portraitArt(appearance: Appearance, condition: Condition): Promise<Art> {
  const image = Object.assign(new Image(), { src: portraitUrl(appearance, condition) });
  await image.decode();
  return squareArt(image.src, (ctx) => ctx.drawImage(image, -0.5, -0.5, 1, 1));
}

function survivorOn({ table, events, players }: FinishedMatch<Horror>, route: StyledRoute): CastMember {
  const { survivor, line, portrait } = route;
  const { id, seat, joinedIn } = survivor;
  const notes = [
    ...(joinedIn === undefined ? [] : [`Joined in round ${joinedIn}`]),
    ...creditsOf(id, events).map(
      ({ kills, seat }) => `${pluralize(kills, "kill")}, played by ${players[seat]}`,
    ),
  ];
  return {
    id,
    name: nameOf(table, id),
    colour: line.colour,
    portrait: drawingOf(portrait),
    fate: fateOf(table, survivor),
    ...(isBystander(table, id) ? { note: "A bystander" } : { player: players[seat], note: notes.join("; ") }),
    route: { line, text: describeRoute(table, route) },
  };
}

/** The Horde is one of the cast only if it had a player. */
async function hordeOf({ table, events, players }: FinishedMatch<Horror>): Promise<CastMember[]> {
  if (table.hordeSeat === undefined) return [];
  const player = players[table.hordeSeat];
  return [
    {
      // No survivor's id has a hyphen.
      id: "the-horde",
      name: "The Horde",
      colour: HORDE_APPEARANCE.colour,
      portrait: drawingOf(await portraitArt(HORDE_APPEARANCE, "well")),
      fate: hordeFateOf(table),
      player,
      note: `${pluralize(monstersBrought(table, events), "monster")}, played by ${player}`,
    },
  ];
}

/** A lone objective is left out, since the result says how that went. So is one that another stood in for. */
function objectivesIn(table: Table): Story["objectives"] {
  const objectives = objectivesOf(table).filter((each) => isMet(table, each) || !isSettled(table, each));
  if (objectives.length < 2) return [];
  return objectives.map((objective) => ({
    text: objective.isOptional ? `${objective.text} (optional)` : objective.text,
    isMet: isMet(table, objective),
  }));
}
