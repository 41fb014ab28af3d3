import { isHordeToMove } from "../../../../shared/games/horror/rules/horde/horde.ts";
import { type Intention, intentionsOf } from "../../../../shared/games/horror/rules/horde/intentions.ts";
import { hordePlayer } from "../../../../shared/games/horror/rules/mission/seats.ts";
import { partsOf } from "../../../../shared/games/horror/rules/survivors/walking.ts";
import { type Square, sameSquare } from "../../../../shared/games/horror/state/geometry.ts";
import { nameOf } from "../../../../shared/games/horror/state/ids.ts";
import { isShape } from "../../../../shared/games/horror/state/models.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import { cached } from "../../../../shared/util/cache.ts";
import { formatList } from "../../../../shared/util/text.ts";
import { forecast } from "./forecast.ts";
import { isThreatened } from "./labels.ts";
import { type Actor, type Offer, sentences } from "./offer.ts";

/* What the Horde would do next, on the table as it is or as an offer would leave it. */

/** More attackers than this are counted and not named. */
const MOST_NAMED = 3;

const actorsAfter = new WeakMap<Offer, Actor>();

/** The actor after an offer's steps, turns and doors. Nothing that takes a roll is played. */
export function actorAfter(actor: Actor, offer: Offer): Actor {
  return cached(actorsAfter, offer, ({ intent, refusal }) => {
    if (!intent || refusal) return actor;
    const moves = (intent.type === "walk" ? partsOf(intent) : [intent]).filter(
      (part) => part.type === "step" || part.type === "swap" || part.type === "turn" || part.type === "door",
    );
    return moves.length > 0 ? forecast(actor, moves).there : actor;
  });
}

/** There is nothing to foretell once the Horde is moving, or the match is over. */
export function hasOutlook(table: Table): boolean {
  return !table.winner && !isHordeToMove(table);
}

/** Of the monster on that square. */
export function intentionLine(table: Table, square: Square): string | undefined {
  const intention = intentionsOf(table).find(({ monster }) => sameSquare(monster, square));
  return intention && sentences(describeIntention(table, intention), caveatOf(table));
}

function describeIntention(table: Table, { monster, victim, outcome }: Intention): string {
  if (!victim) return "Would make for the noise.";
  const name = nameOf(table, victim.id);
  switch (outcome) {
    case "attacks":
      return `Would attack ${name} this round.`;
    case "forces":
      return `Would go for ${name}, and try a blocked door this round.`;
    case "emerges":
      return `Would make for ${name}, and be revealed this round.`;
    case "approaches":
      return isShape(table, monster)
        ? `Would make for ${name}, and stay in the dark this round.`
        : `Would go for ${name}, with no attack this round.`;
  }
}

function caveatOf(table: Table): string | undefined {
  return hordePlayer(table) === undefined ? undefined : "The Horde's player may choose otherwise.";
}

/** Who would attack the survivor where a walk ends. */
export function dangerOf(actor: Actor, offer: Offer): string | undefined {
  const end = offer.aim ? undefined : offer.path?.at(-1);
  if (!end) return undefined;
  const { table, model } = actorAfter(actor, offer);
  if (!isThreatened(table, end)) return undefined;
  const attackers = intentionsOf(table).flatMap(({ monster, victim, outcome }) =>
    outcome === "attacks" && victim?.id === model.id ? nameOf(table, monster.id) : [],
  );
  if (attackers.length === 0) return undefined;
  const who = attackers.length > MOST_NAMED ? `${attackers.length} monsters` : formatList(attackers);
  return sentences(`${who} would attack here this round.`, caveatOf(table));
}
