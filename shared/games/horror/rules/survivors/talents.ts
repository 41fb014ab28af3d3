import { forbid, type Refusal } from "../../../../engine/refusal.ts";
import { must } from "../../../../util/collections.ts";
import type { TalentCard } from "../../content/cards.ts";
import { roomForAp } from "../../state/ap.ts";
import {
  distance,
  edgeOf,
  facingTo,
  neighbour,
  SIDES,
  type Square,
  sameSquare,
  squareOf,
} from "../../state/geometry.ts";
import { gridOf } from "../../state/grid.ts";
import { nameOf } from "../../state/ids.ts";
import { doorAt, isExitDoor } from "../../state/layout.ts";
import { isDown, modelAt, monstersOf, profileOf, survivorsOf, talentOf, touch } from "../../state/models.ts";
import { survivorOf } from "../../state/party.ts";
import type { Model, Table } from "../../state/table.ts";
import type { ActionRule, HorrorPlay } from "../../types.ts";
import { canSee } from "../board/sight.ts";
import { partFoes } from "../world/harm.ts";
import { checkStep } from "./moving.ts";

interface TalentRule<Card> {
  /** The squares that it can be used on, and the refusal for any other. One without them is used on nothing. */
  readonly aim?: { targets(table: Table, model: Model, card: Card): Square[]; readonly refusal: string };
  /** It is used on the model that stands there, and not on the square. */
  readonly isOnModel?: true;
  readonly inHandToHand?: true;
  resolve(play: HorrorPlay, model: Model, card: Card, at: Square): void;
}

function floorWithin(table: Table, model: Model, range: number): Square[] {
  return gridOf(table).floor.filter((square) => distance(model, square) <= range);
}

const TALENTS: { [Type in TalentCard["type"]]: TalentRule<Extract<TalentCard, { type: Type }>> } = {
  flare: {
    aim: {
      targets: (table, model, { range }) =>
        floorWithin(table, model, range).filter((at) => sameSquare(at, model) || canSee(table, model, at)),
      refusal: "A flare is thrown to a square in range that the survivor is facing and can see",
    },
    resolve: (play, { id }, { radius, rounds }, at) =>
      play.emit({
        type: "landed",
        model: id,
        thrown: { ...at, radius, until: play.table.round + rounds - 1 },
      }),
  },
  noise: {
    aim: {
      targets: (table, model, { range }) => floorWithin(table, model, range),
      refusal: "A noise is thrown to a floor square in range",
    },
    resolve: (play, { id }, { rounds }, at) =>
      play.emit({ type: "landed", model: id, thrown: { ...at, until: play.table.round + rounds - 1 } }),
  },
  shove: {
    aim: {
      targets: (table, model) =>
        monstersOf(table).filter(
          (monster) =>
            touch(table, model, monster) &&
            profileOf(table, monster).ap > 0 &&
            !checkStep(table, monster, facingTo(model, monster)),
        ),
      refusal: "A shove needs a monster that touches, with a free square behind it",
    },
    isOnModel: true,
    inHandToHand: true,
    resolve(play, model, { squares }, at) {
      const target = must(modelAt(play.table, at), "monster to shove");
      const way = facingTo(model, target);
      let to = squareOf(target);
      for (let left = squares; left > 0 && !checkStep(play.table, { ...target, ...to }, way); left--)
        to = neighbour(to, way);
      play.emit({ type: "shoved", model: model.id, target: target.id, to, facing: way });
      partFoes(play);
    },
  },
  sprint: {
    inHandToHand: true,
    resolve: (play, { id }, { gainsAp }) =>
      play.emit({ type: "sprinted", model: id, gainedAp: Math.min(gainsAp, roomForAp(play.table, id)) }),
  },
  barricade: {
    aim: {
      targets: (table, model) =>
        SIDES.filter((side) => {
          const door = doorAt(table, model, side);
          return door && !isExitDoor(table, door) && (door.state === "open" || door.state === "closed");
        }).map((side) => neighbour(model, side)),
      refusal: "A barricade needs an open or closed door of this square",
    },
    inHandToHand: true,
    resolve(play, model, _, at) {
      const side = must(
        SIDES.find((each) => sameSquare(neighbour(model, each), at)),
        "side",
      );
      play.emit({
        type: "doorWorked",
        model: model.id,
        door: edgeOf(model, side),
        action: "block",
        state: "blocked",
        ap: 0,
      });
      partFoes(play);
    },
  },
  steadyShot: { resolve: (play, { id }) => play.emit({ type: "steadied", model: id }) },
  patchUp: {
    aim: {
      targets: (table, model) =>
        survivorsOf(table).filter(
          (each) => each.wounds > 0 && !isDown(each) && (each.id === model.id || touch(table, model, each)),
        ),
      refusal: "Patching up needs a wounded survivor who stands here or touches",
    },
    isOnModel: true,
    resolve(play, model, { heals }, at) {
      const target = must(modelAt(play.table, at), "survivor to patch up");
      play.emit({
        type: "patchedUp",
        model: model.id,
        target: target.id,
        healed: Math.min(heals, target.wounds),
      });
    },
  },
};

const ruleOf = ({ type }: TalentCard) => TALENTS[type] as TalentRule<TalentCard>;

export function isAimed(card: TalentCard): boolean {
  return ruleOf(card).aim !== undefined;
}

/** The squares that a survivor's talent can be used on. A door is named by the square beyond it. */
export function talentTargets(table: Table, model: Model): Square[] {
  const card = talentOf(table, model.id);
  return (card && ruleOf(card).aim?.targets(table, model, card).map(squareOf)) ?? [];
}

/** The model that a survivor's talent would be used on at that square, if it is used on models. */
export function talentTargetAt(table: Table, { id }: Model, at: Square): Model | undefined {
  const card = talentOf(table, id);
  return card && ruleOf(card).isOnModel ? modelAt(table, at) : undefined;
}

/** Rule 55: how many rounds must begin before a survivor can use its talent again. Infinite if it never can. */
export function restLeft(table: Table, id: string): number {
  const { talentUsedIn } = survivorOf(table, id);
  const rest = talentOf(table, id)?.rest ?? Number.POSITIVE_INFINITY;
  return talentUsedIn === undefined ? 0 : Math.max(0, talentUsedIn + rest - table.round);
}

function checkRested(table: Table, id: string, { name }: TalentCard): Refusal | undefined {
  const rounds = restLeft(table, id);
  if (rounds === 0) return undefined;
  return forbid(
    55,
    Number.isFinite(rounds)
      ? `${name} is ready again in round ${table.round + rounds}`
      : `${name} can be used only once`,
  );
}

export const talent: ActionRule<"talent"> = {
  rule: 55,
  // Some talents can be used there, so `check` decides.
  inHandToHand: true,
  cost: (_costs, { id }, _intent, table) => talentOf(table, id)?.ap ?? 0,
  check(table, model, { at }) {
    const card = talentOf(table, model.id);
    if (!card) return forbid(55, `${nameOf(table, model.id)} has no talent`);
    const { aim, inHandToHand } = ruleOf(card);
    const resting = checkRested(table, model.id, card);
    if (resting) return resting;
    if (model.foes.length > 0 && !inHandToHand)
      return forbid(55, `${card.name} cannot be used in hand-to-hand`);
    if (!aim) return at && forbid(55, `${card.name} is not used on a square`);
    return at && aim.targets(table, model, card).some((target) => sameSquare(target, at))
      ? undefined
      : forbid(55, aim.refusal);
  },
  resolve(play, model, { at }, ap) {
    const card = must(talentOf(play.table, model.id), "talent");
    play.emit({ type: "talentUsed", model: model.id, ap });
    ruleOf(card).resolve(play, model, card, squareOf(at ?? model));
  },
};
