import { isAimed, restLeft, talentTargets } from "../../../../shared/games/horror/rules/survivors/talents.ts";
import { type Square, squareOf } from "../../../../shared/games/horror/state/geometry.ts";
import { nameOf } from "../../../../shared/games/horror/state/ids.ts";
import { modelAt, talentOf } from "../../../../shared/games/horror/state/models.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import { memo } from "../../../../shared/util/cache.ts";
import { pluralize } from "../../../../shared/util/text.ts";
import { forecast } from "./forecast.ts";
import { placeOf } from "./labels.ts";
import { REVEALS } from "./moves.ts";
import { type Actor, type Offer, offerOf, sentences, withWarning } from "./offer.ts";

/**
 * Rule 55: one offer for each square that the talent can be used on. It is a single offer with no square if the
 * talent is used on nothing or is refused, and there is none without a talent.
 */
export const talentOffers = memo((actor: Actor): Offer[] => {
  const { table, model } = actor;
  const card = talentOf(table, model.id);
  if (!card) return [];
  const targets = isAimed(card) ? talentTargets(table, model) : [];
  const whole = talentOffer(actor, targets[0]);
  return whole.refusal || targets.length === 0
    ? [{ ...whole, label: card.name, square: undefined }]
    : targets.map((at) => talentOffer(actor, at));
});

/** While it is aimed on the board. A flare's light is drawn there, which a long tip would cover. */
export function aimedTalentOffer(actor: Actor, at: Square): Offer {
  const offer = talentOffer(actor, at);
  return talentOf(actor.table, actor.model.id)?.type === "flare" ? { ...offer, detail: undefined } : offer;
}

/** On that square, or on none. */
function talentOffer(actor: Actor, at: Square | undefined): Offer {
  const { table, model } = actor;
  const card = talentOf(table, model.id);
  const intent = { type: "talent", model: model.id, ...(at && { at: squareOf(at) }) } as const;
  const label = at
    ? `${card?.name}: ${card && "range" in card ? placeOf(table, at) : targetName(table, at)}`
    : `${card?.name}`;
  const offer = { ...offerOf(actor, label, intent), square: at };
  const described = { ...offer, detail: sentences(card?.text, restOf(table, model.id)) };
  return !offer.refusal && forecast(actor, [intent]).reveals ? withWarning(described, REVEALS) : described;
}

function targetName(table: Table, at: Square): string {
  const model = modelAt(table, at);
  return model ? nameOf(table, model.id) : placeOf(table, at);
}

/** When a survivor's talent can be used, in a sentence. */
export function restOf(table: Table, id: string): string {
  const [left, rest] = [restLeft(table, id), talentOf(table, id)?.rest];
  if (left > 0) return rest ? `Ready again in round ${table.round + left}.` : "Used up.";
  return rest ? `Once in ${pluralize(rest, "round")}.` : "Once a match.";
}
