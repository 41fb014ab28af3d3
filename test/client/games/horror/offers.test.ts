import { expect, test } from "vitest";
import { strikeOffer } from "../../../../client/games/horror/controls/combat.ts";
import {
  endTurnOffer,
  layTileOffer,
  offerAt,
  offersFor,
  offersHere,
  placeOffers,
  resumeOffers,
  takeOverOffer,
} from "../../../../client/games/horror/controls/menus.ts";
import { approachOffer, walksFor } from "../../../../client/games/horror/controls/moves.ts";
import { type Actor, actorOf, actorsOf, type Offer } from "../../../../client/games/horror/controls/offer.ts";
import { talentOffers } from "../../../../client/games/horror/controls/talents.ts";
import { applyAll, decide } from "../../../../shared/engine/play.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { FACINGS, neighbour, squareKey } from "../../../../shared/games/horror/state/geometry.ts";
import {
  type Intent,
  intentValidator,
  survivorIntent,
} from "../../../../shared/games/horror/state/intents.ts";
import { gunOf, itemsOf } from "../../../../shared/games/horror/state/inventory.ts";
import { monstersOf } from "../../../../shared/games/horror/state/models.ts";
import type { Model, Table } from "../../../../shared/games/horror/state/table.ts";
import { must } from "../../../../shared/util/collections.ts";
import { quickDice } from "../../../support/dice.ts";
import { position } from "../../../support/horror.ts";
import { changesOf, openingTable } from "./matches.ts";

function offersOf(table: Table, seat: number): Offer[] {
  const takeOvers = table.survivors.flatMap(({ id }) => takeOverOffer(table, seat, id) ?? []);
  return [...takeOvers, ...resumeOffers(table, seat), ...actorsOf(table, seat).flatMap(offersTo)];
}

function offersTo(actor: Actor): Offer[] {
  const { table } = actor;
  const items = itemsOf(table, actor.model.id);
  const guns = items.filter((item) => gunOf(table, item));
  return [
    ...FACINGS.flatMap(
      (way) =>
        offerAt(actor, { square: neighbour(actor.model, way) }, { gun: undefined, turning: true }) ?? [],
    ),
    ...guns.flatMap((gun) =>
      monstersOf(table).flatMap(
        (square) => offerAt(actor, { square }, { gun: gun.id, turning: false }) ?? [],
      ),
    ),
    ...items.flatMap((item) => offersFor(actor, item)),
    ...offersHere(actor),
    ...placeOffers(actor),
    ...talentOffers(actor),
    ...[0, 1, 2, 3].map((turns) => layTileOffer(actor, turns)),
    endTurnOffer(actor),
  ].filter((offer) => !offer.refusal);
}

/** What matches seldom come to: Mara is dead, and Ines is wounded and jammed, beside Teo and things to find. */
function crowdedTable(): Table {
  const table = applyAll(horror, openingTable(), [
    { type: "died", model: "mara", killer: "ines" },
    { type: "turnStarted", model: "ines", budget: 6 },
    { type: "stepped", model: "ines", to: { x: 0, y: 1 }, facing: "S", ap: 0 },
    { type: "stepped", model: "teo", to: { x: 1, y: 1 }, facing: "S", ap: 0 },
    { type: "spawned", model: "zombie-1", kind: "zombie", at: { x: 0, y: 2 }, facing: "N" },
    { type: "wounded", model: "ines", wounds: 1 },
    { type: "itemPlaced", item: "bandage-5", kind: "bandage", holder: "ines" },
    { type: "itemPlaced", item: "adrenaline-6", kind: "adrenaline", at: { x: 0, y: 1 } },
  ]);
  const jammed = { id: "rifle-7", kind: "rifle", holder: "ines", jammed: true } as const;
  return { ...table, items: { ...table.items, [jammed.id]: jammed } };
}

/** Mara stands on an alarm with a gun to fill, between Ines, who is down, and Sasha. Teo is done. */
function nightTable(): Table {
  const options = { scenario: "nightfall", items: { mara: ["ammunition"] }, seats: { teo: 1 }, lit: true };
  return position("I M S . Z\n. T . . .", options).given(
    { type: "itemPlaced", item: "handgun-9", kind: "handgun", holder: "mara", spent: 2 },
    { type: "wounded", model: "ines", wounds: 4 },
    { type: "wentDown", model: "ines" },
    { type: "sitePlaced", kind: "alarm", at: { x: 1, y: 0 } },
    { type: "readinessChanged", model: "teo", isDone: true },
  ).table;
}

/** A walk of one leg is that leg. */
function unwalked({ intent }: Offer): Intent[] {
  if (intent.type !== "walk") return [intent];
  return intent.path.length === 1 && intent.path[0].type === "swap" && !intent.end
    ? [{ ...intent.path[0], model: intent.model }]
    : [];
}

const spelled = (intent: Intent) => JSON.stringify(intentValidator.parse({ ...intent, preview: undefined }));

test("exactly the legal intents are offered, and every legal step's square can be walked to", () => {
  const seen = new Set<string>();
  for (const table of [crowdedTable(), nightTable(), ...[...changesOf(2)].map(({ before }) => before)]) {
    for (const seat of [0, 1]) {
      const legal = horror.legalIntents(table, seat);
      const offered = offersOf(table, seat).flatMap(unwalked);
      expect(new Set(offered.map(spelled))).toEqual(
        new Set(legal.filter(({ type }) => type !== "step").map(spelled)),
      );

      for (const intent of legal) {
        const actor = actorOf(table, seat, intent.model);
        seen.add(intent.type);
        if (actor && intent.type === "step") {
          expect(walksFor(actor).has(squareKey(neighbour(actor.model, intent.way)))).toBe(true);
        }
      }
    }
  }
  expect(seen.size).toBe(survivorIntent.options.length);
});

function maraAmong(...others: Model[]): Actor {
  const table = openingTable();
  const mara = { ...must(table.models.mara, "Mara"), x: 2, y: 4 };
  const models = Object.fromEntries([mara, ...others].map((model) => [model.id, model]));
  return must(actorOf({ ...table, models }, 0), "actor");
}

const standing = { facing: "S", wounds: 0, foes: [] } as const;

test("a shot names the teammate who would really take it", () => {
  const zombie: Model = { ...standing, id: "zombie-1", kind: "zombie", x: 2, y: 0 };
  const actor = maraAmong(zombie, { ...standing, id: "ines", kind: "survivor", x: 2, y: 2 });
  const offer = strikeOffer(actor, zombie, itemsOf(actor.table, "mara")[0]);
  expect(offer.aim?.struck.id).toBe("ines");
  expect(offer.warning).toMatch(/^Friendly fire: Ines Okafor/);
  expect(offer.odds?.map(({ chance }) => chance)).toEqual([15 / 36, 20 / 36, 1 / 36]);
});

test("pointing at a monster in reach means a fight when the gun cannot fire", () => {
  const zombie: Model = { ...standing, id: "zombie-1", kind: "zombie", x: 2, y: 3 };
  const actor = maraAmong(zombie);
  const gun = must(itemsOf(actor.table, "mara")[0], "gun");
  const jammed = { ...gun, jammed: true };
  const table = { ...actor.table, items: { [gun.id]: jammed } };
  expect(strikeOffer(actor, zombie, gun).intent?.type).toBe("shoot");
  expect(strikeOffer({ ...actor, table }, zombie, jammed).intent?.type).toBe("attack");
});

test("with no working gun, pointing at a monster further off walks up to it and attacks", () => {
  const zombie: Model = { ...standing, id: "zombie-1", kind: "zombie", x: 2, y: 1 };
  const armed = maraAmong(zombie);
  expect(strikeOffer(armed, zombie, undefined).intent.type).toBe("shoot");
  const actor = { ...armed, table: { ...armed.table, items: {} } };
  const offer = strikeOffer(actor, zombie, undefined);
  expect(offer).toMatchObject({ label: "Walk up and attack Zombie 1", ap: 3 });
  const { events, table } = decide(horror, actor.table, 0, offer.intent, quickDice(1));
  expect(events.slice(0, 3).map(({ type }) => type)).toEqual(["stepped", "stepped", "fought"]);
  expect(table.turn.ap).toBe(actor.ap - offer.ap);
});

test("an offer to walk to a door and open it costs what it says", () => {
  const actor = maraAmong();
  for (const door of Object.values(actor.table.doors)) {
    const offer = approachOffer(actor, door);
    const end = decide(horror, actor.table, 0, offer.intent, quickDice(1)).table;
    expect(end.drawn).toBeDefined();
    expect(end.turn?.ap).toBe(actor.ap - offer.ap);
  }
});

test("every allowed offer of a phase carries its preview, and none of Classic does", () => {
  const previews = (table: Table) =>
    new Set(
      actorsOf(table, 0)
        .flatMap(offersTo)
        .map(({ intent }) => intent.preview !== undefined),
    );
  expect(previews(nightTable())).toEqual(new Set([true]));
  expect(previews(openingTable())).toEqual(new Set([false]));
});
