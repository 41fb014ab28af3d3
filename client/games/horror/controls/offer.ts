import type { Refusal } from "../../../../shared/engine/refusal.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { withPreview } from "../../../../shared/games/horror/rules/actions.ts";
import { type Action, costOf } from "../../../../shared/games/horror/rules/survivor-actions.ts";
import { actingOf } from "../../../../shared/games/horror/rules/turns.ts";
import { stepsAhead } from "../../../../shared/games/horror/rules/world/dread.ts";
import { apOf } from "../../../../shared/games/horror/state/ap.ts";
import type { Facing, Square } from "../../../../shared/games/horror/state/geometry.ts";
import type {
  HordeIntent,
  HordeMove,
  Intent,
  WalkIntent,
} from "../../../../shared/games/horror/state/intents.ts";
import type { DrawnTile, Model, Table } from "../../../../shared/games/horror/state/table.ts";
import { formatList } from "../../../../shared/util/text.ts";

/** A survivor that can act, as the seat that plays it sees things. */
export interface Actor {
  readonly table: Table;
  readonly seat: number;
  readonly model: Model;
  readonly ap: number;
}

export interface Chance {
  readonly outcome: string;
  /** From 0 to 1. */
  readonly chance: number;
  readonly tone: "good" | "plain" | "bad";
}

/** A possible action, with its cost, its odds and any refusal. */
export interface Offer {
  readonly label: string;
  readonly ap: number;
  /** A refused offer may have none. */
  readonly intent?: Intent | WalkIntent | HordeIntent;
  readonly refusal?: Refusal;
  readonly detail?: string;
  readonly warning?: string;
  readonly odds?: readonly Chance[];
  /** The squares entered on the way, and the facing at the end. */
  readonly path?: readonly Square[];
  readonly facing?: Facing;
  /** Where a walk or a turn sets something off, such as a Shape in the light, which ends it. */
  readonly stopsAt?: Square;
  /** The teammates that it changes places with. */
  readonly swaps?: readonly Model[];
  /** The Dread that it adds. */
  readonly dread?: number;
  /** The Threat that it costs the Horde's player. */
  readonly threat?: number;
  /** Where on the board the same choice can be picked. */
  readonly square?: Square;
  /** `struck` is not `at` when another model stands in front. */
  readonly aim?: { readonly at: Model; readonly struck: Model };
}

/** One of the moves that rules 37 to 39 leave open, or that rule 56 asks about. */
export interface HordeOffer extends Offer {
  readonly intent: HordeMove;
}

/** In the survivors' order. Only under rule 46 can there be several. */
export function actorsOf(table: Table, seat: number | undefined): Actor[] {
  if (seat === undefined || table.winner) return [];
  return actingOf(table).flatMap((survivor) => {
    const [model, ap = 0] = [table.models[survivor.id], apOf(table, survivor.id)];
    return model && survivor.seat === seat ? { table, seat, model, ap } : [];
  });
}

/** The one with a tile to lay, or else the one that the player chose, or else the first. */
export function actorOf(table: Table, seat: number | undefined, chosen?: string): Actor | undefined {
  const actors = actorsOf(table, seat);
  return actors.find(tileToLay) ?? actors.find(({ model }) => model.id === chosen) ?? actors[0];
}

/** The drawn tile, unless it is a teammate's. */
export function tileToLay({ table: { drawn }, model }: Actor): DrawnTile | undefined {
  return drawn?.model === model.id ? drawn : undefined;
}

/** Rule 46: with its preview, an intent is still good after a teammate's action that it crosses. */
export function previewed<T extends Action | WalkIntent>({ table, seat }: Actor, intent: T): T {
  return table.content.rules.actTogether ? withPreview(table, seat, intent) : intent;
}

/** The cost and the refusal come from the real rules. */
export function offerOf(actor: Actor, label: string, intent: Action): Offer {
  const { table, seat } = actor;
  const refusal = horror.check(table, seat, intent);
  return { label, ap: costOf(table, intent), intent: refusal ? intent : previewed(actor, intent), refusal };
}

/** Adds a warning, if there is one, to any that the offer has. */
export function withWarning(offer: Offer, warning: string | undefined): Offer {
  return { ...offer, warning: sentences(offer.warning, warning) };
}

/** Joins those that are there. */
export function sentences(...parts: (string | false | undefined)[]): string | undefined {
  return parts.filter(Boolean).join(" ") || undefined;
}

/** Rule 50. */
export function withDread(table: Table, offer: Offer, dread: number): Offer {
  if (dread === 0 || offer.refusal) return offer;
  const passed = stepsAhead(table).filter(({ at }) => at <= table.dread + dread);
  const labels = formatList([...new Set(passed.map(({ label }) => label))]);
  return withWarning({ ...offer, dread }, passed[0] && `The noise sets off the Dread track: ${labels}.`);
}

/** Whether a player who was shown one would get nothing else by taking the other. */
export function isSameOffer(a: Offer, b: Offer): boolean {
  const shown = ({ label, ap, refusal, warning, odds, path, facing, aim }: Offer) =>
    JSON.stringify([label, ap, refusal, warning, odds, path?.at(-1), facing, aim?.struck.id]);
  return shown(a) === shown(b);
}

/** Tells an offer from the others in a list, and stays the same when only its preview changes. */
export function offerKey({ intent, label }: Offer): string {
  return intent ? JSON.stringify({ ...intent, preview: undefined }) : label;
}

export function percent(chance: number): string {
  return `${Number((chance * 100).toFixed(1))}%`;
}
