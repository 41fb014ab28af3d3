import { forbid } from "../../../../shared/engine/refusal.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { COMPASS } from "../../../../shared/games/horror/log/words.ts";
import { activeMonster, isHordeToMove } from "../../../../shared/games/horror/rules/horde/horde.ts";
import { hordeChoices, hordeWalks } from "../../../../shared/games/horror/rules/horde/horde-seat.ts";
import { hordePlayer } from "../../../../shared/games/horror/rules/mission/seats.ts";
import { MONSTER_ACTION_AP } from "../../../../shared/games/horror/rules/survivors/moving.ts";
import { exposedShape } from "../../../../shared/games/horror/rules/world/shapes.ts";
import {
  distance,
  edgeKey,
  edgeOf,
  facingTo,
  type Square,
  sameSquare,
  squareOf,
} from "../../../../shared/games/horror/state/geometry.ts";
import { gridOf } from "../../../../shared/games/horror/state/grid.ts";
import { nameOf } from "../../../../shared/games/horror/state/ids.ts";
import type { HordeMove, MonsterAction } from "../../../../shared/games/horror/state/intents.ts";
import { cellOf, tileAt } from "../../../../shared/games/horror/state/layout.ts";
import {
  isMonster,
  modelAt,
  modelOf,
  monsterProfile,
  profileOf,
} from "../../../../shared/games/horror/state/models.ts";
import { cardOf } from "../../../../shared/games/horror/state/plan.ts";
import type { Model, Table } from "../../../../shared/games/horror/state/table.ts";
import { memo } from "../../../../shared/util/cache.ts";
import type { Spot } from "../layout.ts";
import { fightPreview } from "./combat.ts";
import { type HordeTool, isPickedAt, threatOffers, toolsOf } from "./horde-threat.ts";
import type { HordeOffer, Offer } from "./offer.ts";

/** The Horde's player, while the match waits for them. */
export interface HordeActor {
  readonly table: Table;
  readonly seat: number;
  /** The tool that they have taken up. */
  readonly tool?: HordeTool;
}

export const PLAY_REST: Offer = {
  label: "Play the rest for me",
  ap: 0,
  intent: { type: "playRest" },
  detail: "The Horde plays itself until it is a survivor's move again.",
};

/** `toolLabel` names the tool that the player has taken up. */
export function hordeActorOf(
  table: Table,
  seat: number | undefined,
  toolLabel?: string,
): HordeActor | undefined {
  if (seat === undefined || seat !== hordePlayer(table) || !isHordeToMove(table)) return undefined;
  return { table, seat, tool: toolsOf(table).find(({ label }) => label === toolLabel) };
}

/** The offers that have a button each. */
export const hordeOffers = memo(({ table }: HordeActor): HordeOffer[] => {
  if (table.content.rules.threat) return threatOffers(table);
  return hordeChoices(table).flatMap(({ intent, square }, index) => {
    const preview = square && previewOf(table, intent, square, index);
    return preview
      ? { ap: intent.type === "command" ? MONSTER_ACTION_AP : 0, intent, square, ...preview }
      : [];
  });
});

/** The offers that are marked on the board now. */
export function hordeBoardOffers(hordeActor: HordeActor): (HordeOffer & { square: Square })[] {
  const offers = hordeActor.tool?.offers ?? hordeOffers(hordeActor);
  return offers.filter((offer): offer is HordeOffer & { square: Square } => offer.square !== undefined);
}

/** A square that the player has to see, where the choice is not about the monster whose turn it is. */
export function hordeFocus(hordeActor: HordeActor | undefined): Square | undefined {
  if (!hordeActor) return undefined;
  const { table, tool } = hordeActor;
  return tool || table.arrivals || exposedShape(table) ? hordeBoardOffers(hordeActor)[0]?.square : undefined;
}

/** The walks to the squares and survivors that take more than one action. */
export const hordeWalkOffers = memo((hordeActor: HordeActor) =>
  hordeWalks(hordeActor.table).flatMap(({ intent, path, table }): (Offer & { square: Square })[] => {
    const actions = path.length + (intent.end ? 1 : 0);
    if (actions < 2) return [];
    const monster = modelOf(table, intent.model);
    const walk = { intent, path, facing: monster.facing, ap: actions * MONSTER_ACTION_AP };
    if (intent.end?.type !== "attack") return [{ ...walk, label: "Walk here", square: squareOf(monster) }];
    const target = modelOf(table, intent.end.target);
    const label = `Walk up and attack ${nameOf(table, target.id)}`;
    return [{ ...walk, ...fightPreview(table, monster, target), label, square: squareOf(target) }];
  }),
);

/** What pointing at a place on the board would do, or why it would do nothing. */
export function hordeOfferAt(hordeActor: HordeActor, spot: Spot): Offer | undefined {
  const { table } = hordeActor;
  const { square, door } = spot;
  const offers = hordeBoardOffers(hordeActor);
  const worksDoor = ({ intent: move }: HordeOffer) =>
    door &&
    move.type === "command" &&
    "side" in move.action &&
    edgeKey(edgeOf(modelOf(table, move.model), move.action.side)) === edgeKey(door);
  return (
    offers.find(worksDoor) ??
    offers.find((offer) => isPickedAt(table, offer, spot)) ??
    hordeWalkOffers(hordeActor).find((offer) => sameSquare(offer.square, square)) ??
    (table.content.rules.threat ? undefined : refusedAt(hordeActor, square))
  );
}

type Preview = Omit<Offer, "ap" | "intent" | "square">;

function previewOf(table: Table, intent: HordeMove, square: Square, index: number): Preview | undefined {
  switch (intent.type) {
    case "spawn": {
      const tile = tileAt(table, cellOf(square));
      return { label: `${index + 1}. ${tile && cardOf(table.content, tile.card).name}` };
    }
    case "choosePrey": {
      const prey = modelOf(table, intent.target);
      return {
        label: `Hunt ${nameOf(table, prey.id)}`,
        detail: "Its victim for this turn: every action must bring it closer.",
        aim: { at: prey, struck: prey },
      };
    }
    case "command":
      return actionPreview(table, modelOf(table, intent.model), intent.action, square);
    default:
      return undefined;
  }
}

function actionPreview(table: Table, monster: Model, action: MonsterAction, square: Square): Preview {
  switch (action.type) {
    case "step":
      return { label: `Step ${COMPASS[action.way]}`, path: [square], facing: action.way };
    case "attack":
      return {
        label: `Attack ${nameOf(table, action.target)}`,
        ...fightPreview(table, monster, modelOf(table, action.target)),
      };
    case "open":
      return { label: `Open ${COMPASS[action.side]} door` };
    case "force":
      return {
        label: `Force ${COMPASS[action.side]} door`,
        detail: `It bursts open on ${table.content.rules.forcesOn} or more. Dice to roll: ${profileOf(table, monster).dice}.`,
      };
  }
}

/** A refused offer for the most likely meaning of a square that is not highlighted. */
function refusedAt({ table, seat }: HordeActor, square: Square): Offer | undefined {
  const [monster, other] = [activeMonster(table), modelAt(table, square)];
  if (!gridOf(table).isFloor(square) || (other && other.id === monster?.id)) return undefined;
  const refused = (label: string, move: HordeMove): Offer => {
    return { label, ap: 0, refusal: horror.check(table, seat, move) };
  };
  if (!monster) return refused("Come in here", { type: "spawn", at: square });

  const command = (action: MonsterAction, model = monster.id): HordeMove => ({
    type: "command",
    model,
    action,
  });
  const step = { type: "step", way: facingTo(monster, square) } as const;
  if (other) {
    const name = nameOf(table, other.id);
    return isMonster(other)
      ? refused(`Move ${name}`, command(step, other.id))
      : refused(`Attack ${name}`, command({ type: "attack", target: other.id }));
  }
  if (distance(monster, square) === 1) return refused("Step here", command(step));
  const rule = monsterProfile(table, monster.kind).hunts ? 38 : 37;
  const refusal = forbid(rule, `No route that ${nameOf(table, monster.id)} may take now leads there`);
  return { label: "Walk here", ap: 0, refusal };
}
