import { COMPASS } from "../../../../shared/games/horror/log/words.ts";
import { isLit } from "../../../../shared/games/horror/rules/board/light.ts";
import { planOfRoom, tileOf } from "../../../../shared/games/horror/rules/board/rooms.ts";
import { canSee } from "../../../../shared/games/horror/rules/board/sight.ts";
import { threatOf } from "../../../../shared/games/horror/rules/horde/threat.ts";
import { hordePlayer } from "../../../../shared/games/horror/rules/mission/seats.ts";
import { restLeft } from "../../../../shared/games/horror/rules/survivors/talents.ts";
import { dreadOfRound, stepsAhead, trackOf } from "../../../../shared/games/horror/rules/world/dread.ts";
import {
  arcOf,
  facingTo,
  nearest,
  neighbour,
  SIDES,
  squaresBeside,
} from "../../../../shared/games/horror/state/geometry.ts";
import { nameOf } from "../../../../shared/games/horror/state/ids.ts";
import { itemName, itemsOf, shotsLeft } from "../../../../shared/games/horror/state/inventory.ts";
import { cellOf, doorAt, roomAt, tileAt } from "../../../../shared/games/horror/state/layout.ts";
import {
  isDown,
  isShape,
  monsterProfile,
  othersThan,
  survivorsOf,
  talentOf,
} from "../../../../shared/games/horror/state/models.ts";
import type { Item, Model, Table } from "../../../../shared/games/horror/state/table.ts";
import { minBy } from "../../../../shared/util/collections.ts";
import { capitalised, formatList, pluralize } from "../../../../shared/util/text.ts";
import {
  bearingOf,
  darknessNote,
  doorState,
  findsOn,
  isThreatened,
  placeOf,
  roomName,
  squareName,
  stanceOf,
} from "../controls/labels.ts";
import { hasOutlook, intentionLine } from "../controls/outlook.ts";
import { downLine, roomRuleOf } from "../controls/status.ts";
import { restOf } from "../controls/talents.ts";
import { traitOf } from "../controls/traits.ts";

/* What the canvas shows, in sentences. */

export interface Fact {
  readonly text: string;
  readonly tone?: "soft" | "warning";
}

type Maybe = string | false | undefined;

function facts(tone: Fact["tone"], ...texts: Maybe[]): Fact[] {
  return texts.flatMap((text) => (text ? { text, tone } : []));
}

/** How many of Dread's steps are named, besides the last. */
const STEPS_NAMED = 3;

/** Rules 50 and 56. There are none in a match without Dread. */
export function dreadFacts(table: Table): Fact[] {
  const track = trackOf(table);
  if (!track) return [];
  const steps = stepsAhead(table).filter(({ kind }) => kind !== "overrun");
  const named = steps.filter(
    ({ kind }, index) => index < STEPS_NAMED || steps.find((each) => each.kind === kind) === steps[index],
  );
  return [
    ...facts(undefined, `Dread is ${table.dread}. At ${track.overrunAt} the survivors are overrun.`),
    ...facts(
      "soft",
      named.length > 0 && `To come: ${formatList(named.map(({ label, at }) => `${label} at ${at}`))}.`,
      `The next round adds ${dreadOfRound(table, table.round + 1)}.`,
      table.content.rules.threat &&
        hordePlayer(table) !== undefined &&
        `The Horde has ${threatOf(table)} Threat.`,
    ),
  ];
}

function modelFacts(table: Table, model: Model): Fact[] {
  const foes = model.foes.map((foe) => nameOf(table, foe));
  return [
    ...facts(undefined, `${placeOf(table, model)}, ${stanceOf(table, model)}.`),
    ...facts("warning", foes.length > 0 && `In hand-to-hand with ${formatList(foes)}.`),
  ];
}

export function survivorFacts(table: Table, model: Model): Fact[] {
  const { id } = model;
  const [activity, talent] = [table.phase[id], talentOf(table, id)];
  const sights = othersThan(table, model)
    .filter((other) => canSee(table, model, other))
    .map((other) => `${nameOf(table, other.id)} (${bearingOf(model, other)})`);
  const items = itemsOf(table, id).map((item) => describeItem(table, model, item));
  return [
    ...modelFacts(table, model),
    ...facts("warning", isDown(model) && `${downLine(table, model)}, unless lifted.`),
    ...facts(
      undefined,
      activity && (activity.isDone ? "Done for this round." : `Still acting, with ${activity.ap} AP.`),
      model.holdsGround && "Holds this ground.",
      model.steadyIn === table.round && "The next shot is a steady one.",
      !isDown(model) && `Sees ${formatList(sights) || "nobody"}.`,
    ),
    ...facts(
      "soft",
      `Carries ${formatList(items) || "nothing"}.`,
      talent && `${talent.name}: ${restLeft(table, id) > 0 ? restOf(table, id) : "Ready."}`,
    ),
    ...facts("warning", isThreatened(table, model) && "In the Horde's reach."),
  ];
}

function describeItem(table: Table, holder: Model, item: Item): string {
  const shots = shotsLeft(table, item);
  const states = [
    Number.isFinite(shots) && `${pluralize(shots, "shot")} left`,
    item.jammed && "jammed",
    item.id === holder.snapFire && "Snap Fire",
  ].filter(Boolean);
  const name = itemName(table, item.id);
  return states.length > 0 ? `${name} (${states.join(", ")})` : name;
}

const ARCS = {
  front: (name: string, bearing: string) => `In front of ${name}: ${bearing}.`,
  side: (name: string, bearing: string) => `Beside ${name}: ${bearing}.`,
  rear: (name: string, bearing: string) => `Behind ${name}: ${bearing}.`,
};

export function monsterFacts(table: Table, monster: Model): Fact[] {
  const trait = !isShape(table, monster) && traitOf(monsterProfile(table, monster.kind));
  const near = minBy(survivorsOf(table), (survivor) => nearest(monster, [survivor]));
  const prey = table.turn?.model === monster.id ? table.turn.prey : undefined;
  return [
    ...modelFacts(table, monster),
    ...facts(
      undefined,
      near &&
        ARCS[arcOf(near.facing, facingTo(near, monster))](nameOf(table, near.id), bearingOf(near, monster)),
      hasOutlook(table) && intentionLine(table, monster),
      prey && `Goes for ${nameOf(table, prey)}.`,
    ),
    ...facts("soft", darknessNote(table, monster), trait && `${trait.text}.`),
  ];
}

export function roomFacts(table: Table, room: number): Fact[] {
  const tile = tileOf(table, room);
  if (tile.isCollapsed) return facts("warning", "Collapsed: solid rubble.");
  const finds = planOfRoom(table, room).floor.map((square) => {
    const found = findsOn(table, square);
    return found.length > 0 && `${capitalised(formatList(found))} at ${placeOf(table, square)}.`;
  });
  return [
    ...facts(undefined, describeLight(table, room), roomRuleOf(table, tile)),
    ...facts("soft", ...describeDoors(table, room), ...finds),
  ];
}

/** Rule 48. */
function describeLight(table: Table, room: number): Maybe {
  if (!table.content.rules.darkness) return undefined;
  if (table.litRooms.includes(room)) return "The lights are on.";
  const { floor } = planOfRoom(table, room);
  const lit = floor.filter((square) => isLit(table, square));
  const dark = floor.filter((square) => !lit.includes(square));
  if (lit.length === 0) return "Dark.";
  if (dark.length === 0) return "Every square is lit.";
  return lit.length < dark.length
    ? `Dark, but for ${formatList(lit.map(squareName))}.`
    : `Lit, but for ${formatList(dark.map(squareName))}.`;
}

function describeDoors(table: Table, room: number): string[] {
  const { floor } = planOfRoom(table, room);
  return SIDES.flatMap((side) =>
    floor.flatMap((square) => {
      const door = doorAt(table, square, side);
      if (!door) return [];
      const [state, beyond] = [doorState(table, door), neighbour(square, side)];
      // A door inside the room is met from both of its squares.
      if (roomAt(table, beyond) === room)
        return side === door.side
          ? `Door between ${formatList(squaresBeside(door).map(squareName))}: ${state}.`
          : [];
      const next = tileAt(table, cellOf(beyond));
      return `${capitalised(COMPASS[side])} door: ${state}${next ? `, to ${roomName(table, next)}` : ""}.`;
    }),
  );
}
