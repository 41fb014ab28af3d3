import { must } from "../../../util/collections.ts";
import type { Mission, Objective, Trigger } from "./mission.ts";
import { type Cards, type Pack, rulesFor } from "./pack.ts";
import type { DifficultyId, Rules } from "./rules.ts";
import { cardsFor } from "./used-cards.ts";
import { multiplied, type Scaled } from "./values.ts";

/** Numbers that no pack sets. Content holds one only where a house rule has changed it. */
const CONSTANTS = {
  /** Rule 53: the AP of a survivor that is down, and the wounds that it has left once lifted. */
  downAp: 1,
  liftedWounds: 1,
  /** Rule 53: how full the guns of a new survivor are. */
  loadedPercent: 50,
  /** Rule 57: a bystander is alone with no other survivor standing this near. */
  companyDistance: 2,
};

export type Constant = keyof typeof CONSTANTS;

export function constantOf(content: Content, key: Constant): number {
  return content[key] ?? CONSTANTS[key];
}

/** All that one match is played with: a pack, narrowed to a mission, a difficulty and a length. */
export interface Content extends Readonly<Cards & Partial<typeof CONSTANTS>> {
  readonly mission: Omit<Mission, "listing" | "rules" | "difficulties"> & { readonly id: string };
  readonly rules: Rules;
}

/** The length at which a mission is as its pack gives it. */
export const STANDARD_LENGTH = 12;

/** A pack has this many tiles at least for each landmark, so that they do not come at once. */
const TILES_PER_LANDMARK = 2;

/** In tiles: the part of a match that no length changes, such as dead ends and the fight at the way out. */
const FIXED_WAY = 4;

/** Rule 43: a shorter match goes through the same stages, sooner. */
export function contentOf(pack: Pack, id: string, difficulty: DifficultyId, length: number): Content {
  const played = must(pack.missions[id], `mission ${id}`);
  const { listing: _listing, rules: _rules, difficulties: _difficulties, ...mission } = played;
  const rules = rulesFor(pack, played, difficulty);

  const byLength = (number: number) => Math.round((number * length) / STANDARD_LENGTH);
  const { layout, pack: standard } = mission.map;
  const tilePack = standard && {
    ...standard,
    size: Math.min(
      Math.max(byLength(standard.size), TILES_PER_LANDMARK * standard.landmarks.length, 1),
      standard.tiles.length + standard.landmarks.length,
    ),
  };
  // Only a pack makes the way longer, so only a pack moves the steps of Dread.
  const byPack = (value: Scaled) =>
    multiplied(value, standard && tilePack ? (tilePack.size + FIXED_WAY) / (standard.size + FIXED_WAY) : 1);

  return {
    // Gear from the pack's own item deck may be brought from another mission.
    ...cardsFor(pack, [mission, rules, { deck: pack.rules.deck }]),
    mission: {
      ...mission,
      id,
      map: { layout, ...(tilePack && { pack: tilePack }) },
      objectives: mission.objectives.map((objective) => lengthened(objective, length)),
      triggers: mission.triggers.map((trigger) => withLevel(trigger, byPack)),
    },
    rules: {
      ...rules,
      reinforcements: rules.reinforcements.map((stage) => ({
        ...stage,
        fromRound: 1 + byLength(stage.fromRound - 1),
      })),
      ...(rules.dread && { dread: { ...rules.dread, overrunAt: byPack(rules.dread.overrunAt) } }),
    },
  };
}

/** A night that shrank in proportion would be over before anyone was hurt, so it changes by whole rounds. */
export function lengthened(objective: Objective, length: number): Objective {
  if (objective.type !== "last") return objective;
  const { perLength = 0, ...rest } = objective;
  return { ...rest, rounds: Math.max(1, objective.rounds + perLength * (length - STANDARD_LENGTH)) };
}

function withLevel(trigger: Trigger, change: (level: Scaled) => Scaled): Trigger {
  const { on, repeats } = trigger;
  return on.type === "dread" && !repeats ? { ...trigger, on: { ...on, level: change(on.level) } } : trigger;
}
