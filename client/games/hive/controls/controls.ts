import { batch, computed, signal } from "@preact/signals";
import type { Refusal } from "../../../../shared/engine/refusal.ts";
import { check } from "../../../../shared/games/hive/rules/actions.ts";
import { seatsToAct } from "../../../../shared/games/hive/rules/turns.ts";
import { checkActor } from "../../../../shared/games/hive/rules/unit-actions.ts";
import type { Intent } from "../../../../shared/games/hive/state/intents.ts";
import type { Table, Unit } from "../../../../shared/games/hive/state/table.ts";
import { findUnit, unitsOf } from "../../../../shared/games/hive/state/units.ts";
import type { Hive } from "../../../../shared/games/hive/types.ts";
import type { BoardSession } from "../../../board/game-view.ts";
import type { Spot } from "../layout.ts";
import {
  type Aim,
  aimKey,
  aimOf,
  type Deed,
  type Hand,
  type Opening,
  openingsOf,
  type Verb,
} from "./commands.ts";
import { bestDraftOf, type Draft, draftOf, leavingTo, questionsOf } from "./draft.ts";
import { objectionAt, objectionsOf } from "./guidance.ts";
import { offerOf } from "./offer.ts";

/** What one player is pointing at and has chosen, and the way to act on it. It knows no canvas and no DOM. */
export class Controls {
  readonly session: BoardSession<Hive>;

  /** Whether an intent is on its way to the room. */
  readonly sending = signal(false);
  /** Why the last thing tried was not done. */
  readonly refusal = signal<Refusal | undefined>(undefined);
  readonly spot = signal<Spot | undefined>(undefined);

  readonly #chosen = signal<string | undefined>(undefined);
  readonly #inspected = signal<string | undefined>(undefined);
  readonly #drafted = signal<Deed | undefined>(undefined);

  /** Undefined for a spectator. Its unit is the one chosen, or else the first that can act. */
  readonly hand = computed((): Hand | undefined => {
    const [table, seat] = [this.session.table.value, this.session.mySeat.value];
    if (seat === undefined) return undefined;
    const pool = poolOf(table, seat);
    return { table, seat, unit: pool.find(({ id }) => id === this.#chosen.value) ?? pool[0] };
  });

  /** The hand that this player can act with. In a pause there is none. */
  readonly #activeHand = computed(() => (this.session.paused?.value ? undefined : this.hand.value));

  readonly openings = computed(() => (this.#activeHand.value ? openingsOf(this.#activeHand.value) : []));

  /** Whether the match is waiting for this player. */
  readonly acting = computed(() => {
    const hand = this.#activeHand.value;
    return hand !== undefined && seatsToAct(hand.table).includes(hand.seat);
  });

  /** The unit that the player has picked to look at. */
  readonly inspected = computed(() => findUnit(this.session.table.value, this.#inspected.value ?? ""));

  /** The unit whose card is shown. */
  readonly selected = computed(() => this.inspected.value ?? this.hand.value?.unit);

  /** Worked out afresh for each table, since at the daily pace others act while a player makes up their mind. */
  readonly draft = computed((): Draft | undefined => {
    const [hand, deed] = [this.hand.value, this.#drafted.value];
    if (!hand || !deed || check(hand.table, hand.seat, deed)) return undefined;
    // A new day can put another unit in hand.
    if ("unit" in deed && deed.type !== "provoke" && deed.unit !== hand.unit?.id) return undefined;
    const opening = this.#openingFor(aimOf(deed));
    return opening && { opening, offer: offerOf(hand, deed) };
  });

  readonly questions = computed(() => {
    const [hand, draft] = [this.hand.value, this.draft.value];
    return hand && draft ? questionsOf(hand, draft, this.openings.value) : [];
  });

  /** What a tap on the spot would draft. */
  readonly pointed = computed(() => this.spot.value && this.draftAt(this.spot.value));

  constructor(session: BoardSession<Hive>) {
    this.session = session;
  }

  /** What a tap on a spot means. Where a tap would confirm the present draft, it is that very draft. */
  draftAt(spot: Spot): Draft | undefined {
    const [hand, draft] = [this.hand.value, this.draft.value];
    if (!hand) return undefined;
    const district = spot.unit === undefined && !spot.relic ? spot.at : undefined;
    const wayOut = draft && district !== undefined && leavingTo(hand, draft, district);
    if (wayOut) return wayOut;
    const opening = this.#openingAt(spot);
    return opening && (opening === draft?.opening ? draft : draftOf(hand, opening));
  }

  point(spot: Spot | undefined): void {
    if (!this.isPointingAt(spot)) this.spot.value = spot;
  }

  isPointingAt(spot: Spot | undefined): boolean {
    return JSON.stringify(spot) === JSON.stringify(this.spot.value);
  }

  /** A first tap drafts and a second does it. One is enough where hovering has shown all there is to know. */
  tap(spot: Spot | undefined, hovered: boolean): void {
    const [hand, draft, next] = [this.#activeHand.value, this.draft.value, spot && this.draftAt(spot)];
    if (next) {
      const isAtOnce = hovered && !draft && isPlain(next) && !this.#showsAnotherOfMine();
      if (next === draft || isAtOnce) void this.send(next.offer.deed);
      else this.propose(next);
      return;
    }
    this.select(spot?.unit);
    // Off turn, a tap on a unit only asks for its card.
    const isLooking = spot?.unit !== undefined && (!this.acting.value || this.#isMine(spot.unit));
    if (hand && spot && !draft && !isLooking) this.refusal.value = objectionAt(hand, spot);
  }

  /** Shows a unit's card, and takes it in hand if it is the player's own. */
  select(id: string | undefined): void {
    const hand = this.hand.value;
    batch(() => {
      this.propose(undefined);
      this.inspect(id);
      if (!hand || id === undefined || !this.#isMine(id)) return;
      this.#chosen.value = id;
      if (this.acting.value && hand.table.day > 0)
        this.refusal.value = checkActor(hand.table, hand.seat, findUnit(hand.table, id));
    });
  }

  /** Drops a draft and the last refusal or, if there is no draft, the unit that was picked to look at. */
  cancel(): void {
    if (this.draft.value) this.propose(undefined);
    else this.select(undefined);
  }

  /** Takes in hand the player's next unit that can act. */
  selectNext(): void {
    const hand = this.hand.value;
    if (!hand) return;
    const pool = poolOf(hand.table, hand.seat);
    this.select(pool[(pool.findIndex(({ id }) => id === hand.unit?.id) + 1) % pool.length]?.id);
  }

  inspect(id: string | undefined): void {
    this.#inspected.value = id;
  }

  /** Drafts the strongest use of a verb, or says why it has none. */
  begin(verb: Verb): void {
    const hand = this.#activeHand.value;
    if (!hand) return;
    const draft = bestDraftOf(
      hand,
      this.openings.value.filter(({ aim }) => aim.verb === verb),
    );
    this.propose(draft);
    if (!draft) this.refusal.value = objectionsOf(hand)[verb];
  }

  propose(draft: Draft | undefined): void {
    batch(() => {
      this.#drafted.value = draft?.offer.deed;
      this.refusal.value = undefined;
    });
  }

  async send(intent: Intent): Promise<void> {
    // A second intent would have been worked out from a table that is about to change.
    if (this.sending.value) return;
    batch(() => {
      this.sending.value = true;
      this.spot.value = undefined;
      this.select(undefined);
    });
    try {
      await this.session.send(intent);
    } finally {
      this.sending.value = false;
    }
  }

  /** Drops what was said of a table that is gone, and a draft that it has made illegal. */
  moveOn(): void {
    this.propose(this.draft.peek());
  }

  #isMine(id: string | undefined): boolean {
    const hand = this.hand.value;
    return hand !== undefined && findUnit(hand.table, id ?? "")?.team === hand.seat;
  }

  /** A unit that cannot act is shown but not taken in hand, so its player may mistake whom a click would move. */
  #showsAnotherOfMine(): boolean {
    const shown = this.selected.value;
    return this.#isMine(shown?.id) && shown !== this.hand.value?.unit;
  }

  #openingFor(aim: Aim): Opening | undefined {
    return this.openings.value.find((opening) => aimKey(opening.aim) === aimKey(aim));
  }

  /** A tap on a teammate takes it in hand, so it is a target only for a verb that is drafted already. */
  #openingAt({ at, unit, relic }: Spot): Opening | undefined {
    if (relic) return this.#openingFor({ verb: "take", relic });
    if (unit === undefined)
      return this.#openingFor({ verb: "deploy", at }) ?? this.#openingFor({ verb: "move", at });
    const verb = this.draft.value?.opening.aim.verb;
    const drafted = verb && this.#openingFor({ verb, target: unit });
    if (drafted || this.#isMine(unit)) return drafted;
    return this.#openingFor({ verb: "attack", target: unit });
  }
}

/** The units under an order, or else those that can act, or else all of the team. */
function poolOf(table: Table, seat: number): Unit[] {
  const units = unitsOf(table, seat);
  const ready = units.filter((unit) => !checkActor(table, seat, unit));
  const due = table.turn === seat ? ready.filter(({ id }) => table.ordered.includes(id)) : [];
  return [due, ready, units].find(({ length }) => length > 0) ?? [];
}

/** Whether it leaves nothing to choose and nothing to fear. An Attack is always worth a second look. */
function isPlain({ opening, offer }: Draft): boolean {
  return opening.deeds.length === 1 && opening.aim.verb !== "attack" && offer.warnings.length === 0;
}
