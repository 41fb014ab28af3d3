import { batch, computed, signal } from "@preact/signals";
import type { Refusal } from "../../../../shared/engine/refusal.ts";
import { legalTurns } from "../../../../shared/games/horror/rules/board/laying.ts";
import { sameSquare } from "../../../../shared/games/horror/state/geometry.ts";
import { heldItem } from "../../../../shared/games/horror/state/inventory.ts";
import { cellOf } from "../../../../shared/games/horror/state/layout.ts";
import { modelAt } from "../../../../shared/games/horror/state/models.ts";
import type { Table, Tile } from "../../../../shared/games/horror/state/table.ts";
import type { Horror } from "../../../../shared/games/horror/types.ts";
import type { BoardSession } from "../../../board/game-view.ts";
import { type Spot, spotKey } from "../layout.ts";
import { snapFireOffer } from "./combat.ts";
import { GunChoices, snapFireGun } from "./guns.ts";
import { hordeActorOf, hordeOfferAt } from "./horde.ts";
import { offerAt } from "./menus.ts";
import { turnRefusal } from "./moves.ts";
import { actorOf, type Offer } from "./offer.ts";

export interface ControlsProps {
  readonly controls: Controls;
}

/** One player's input state (hover, selection, pending choice) and its actions. It uses no canvas or DOM. */
export class Controls {
  readonly session: BoardSession<Horror>;

  readonly spot = signal<Spot | undefined>(undefined);
  /** Whether the spot was tapped, and waits for a second tap. */
  readonly armed = signal(false);
  /** The offer of the hovered or focused button. */
  readonly highlighted = signal<Offer | undefined>(undefined);
  /** Whether an offer is on its way to the room. */
  readonly sending = signal(false);
  readonly turning = signal(false);
  readonly showsHordeReach = signal(false);
  /** Whether the board is shown as text, which has its own buttons and nothing to point at. */
  readonly asText = signal(false);
  /** The item whose actions are shown on the card. */
  readonly openedItem = signal<string | undefined>(undefined);
  /** Why the last thing tried was not done. */
  readonly refusal = signal<Refusal | undefined>(undefined);
  /** Set while the player wants to read the selected model's card. Each request is a new object. */
  readonly cardRequest = signal<object | undefined>(undefined);

  readonly #inspected = signal<string | undefined>(undefined);
  readonly #guns: GunChoices;
  readonly #tileRotation = signal(0);

  /** Undefined for a spectator, and while the match is paused. */
  readonly activeSeat = computed(() => (this.session.paused?.value ? undefined : this.session.mySeat.value));
  readonly actor = computed(() => actorOf(this.session.table.value, this.activeSeat.value));
  readonly hordeActor = computed(() => hordeActorOf(this.session.table.value, this.activeSeat.value));
  /** Whether the match is waiting for this player. */
  readonly acting = computed(() => (this.actor.value ?? this.hordeActor.value) !== undefined);

  /** The model whose card and line of sight are shown. */
  readonly selected = computed(() => {
    const { models, turn } = this.session.table.value;
    return models[this.#inspected.value ?? ""] ?? models[turn?.model ?? ""];
  });

  readonly pointed = computed(() => {
    const [actor, hordeActor, spot] = [this.actor.value, this.hordeActor.value, this.spot.value];
    if (hordeActor) return spot && hordeOfferAt(hordeActor, spot);
    return (
      actor &&
      spot &&
      offerAt(actor, spot, { gun: this.chosenGun(actor.model.id), turning: this.turning.value })
    );
  });

  readonly snapFire = computed(() => {
    const actor = this.actor.value;
    const gun = actor && snapFireGun(actor, this.chosenGun(actor.model.id));
    return actor && gun && snapFireOffer(actor, gun);
  });

  readonly tileChoices = computed(() => {
    const table = this.session.table.value;
    return table.drawn ? legalTurns(table, table.drawn) : [];
  });

  /** The drawn tile, as this player has turned it. */
  readonly floatingTile = computed((): Tile | undefined => {
    const { drawn } = this.session.table.value;
    const choices = this.tileChoices.value;
    const turns = choices[this.#tileRotation.value % choices.length];
    return drawn && turns !== undefined ? { card: drawn.card, cell: drawn.cell, turns } : undefined;
  });

  /** `code` is the match's, under which choices are stored. A lesson has none. */
  constructor(session: BoardSession<Horror>, code?: string) {
    this.session = session;
    this.#guns = new GunChoices(code);
  }

  /** Clears the input state that the change has made stale. */
  onTableChange(before: Table, after: Table): void {
    batch(() => {
      this.highlighted.value = undefined;
      this.refusal.value = undefined;
      this.turning.value = false;
      this.#tileRotation.value = 0;
      if (this.armed.value || this.spot.value?.door) this.point(undefined);
      if (before.turn?.model !== after.turn?.model) this.cancel();
    });
  }

  /** Drops every choice that is half made. */
  cancel(): void {
    batch(() => {
      this.turning.value = false;
      this.refusal.value = undefined;
      this.highlighted.value = undefined;
      this.openedItem.value = undefined;
      this.inspect(undefined);
      this.#tileRotation.value = 0;
      this.#disarm();
    });
  }

  /** Undefined unless the survivor still carries it. */
  chosenGun(holder: string): string | undefined {
    return heldItem(this.session.table.value, holder, this.#guns.of(holder) ?? "")?.id;
  }

  /** With no gun, the best is offered for each shot again. */
  chooseGun(holder: string, gun: string | undefined): void {
    this.#guns.choose(holder, gun);
    this.#disarm();
  }

  inspect(model: string | undefined): void {
    this.#inspected.value = model;
    this.cardRequest.value = undefined;
  }

  /** Selects a model, and asks for its card where that is not always in view. */
  examine(model: string | undefined): void {
    batch(() => {
      this.#disarm();
      this.inspect(model);
      if (model) this.cardRequest.value = {};
    });
  }

  showAsText(asText: boolean): void {
    batch(() => {
      this.asText.value = asText;
      this.turning.value = false;
      this.point(undefined);
    });
  }

  toggleTurning(): void {
    const actor = this.actor.value;
    batch(() => {
      this.refusal.value = actor && turnRefusal(actor);
      this.turning.value = !this.turning.value && !this.asText.value && !this.refusal.value;
      this.#disarm();
    });
  }

  toggleHordeReach(): void {
    this.showsHordeReach.value = !this.showsHordeReach.value;
  }

  turnTile(): void {
    this.#tileRotation.value++;
  }

  point(spot: Spot | undefined): void {
    if (!this.armed.value && isSameSpot(spot, this.spot.value)) return;
    batch(() => {
      this.spot.value = spot;
      this.armed.value = false;
    });
  }

  /**
   * A finger cannot hover, so its first tap on an offer only shows it. Returns whether the second half of a
   * double tap is wanted, which it is not if there is a warning to read.
   */
  tap(spot: Spot, byTouch: boolean): boolean {
    const confirmed = !byTouch || (this.armed.value && isSameSpot(spot, this.spot.value));
    this.point(spot);
    this.refusal.value = undefined;
    this.cardRequest.value = undefined;
    // A button keeps the focus after a tap, and its offer would be shown in place of this one.
    this.highlighted.value = undefined;
    const offer = this.pointed.value;
    const model = spot.door ? undefined : modelAt(this.session.table.value, spot.square);
    if (!offer) return this.#select(spot.square, model?.id);
    if (confirmed || offer.refusal) void this.take(offer);
    else this.armed.value = true;
    if (offer.refusal && model) this.inspect(model.id);
    if (byTouch && confirmed) this.point(undefined);
    return this.armed.value && !offer.warning;
  }

  async take(offer: Offer): Promise<void> {
    this.refusal.value = offer.refusal;
    // An offer made while another is under way was worked out from a table that is about to change.
    if (offer.refusal || !offer.intent || this.sending.value) return;
    this.inspect(undefined);
    this.sending.value = true;
    try {
      await this.session.send(offer.intent);
    } finally {
      this.sending.value = false;
    }
  }

  /** A second tap must confirm the offer that the first one showed, so whatever changes the offer calls this. */
  #disarm(): void {
    if (this.armed.value) this.point(undefined);
  }

  /** Says whether it turned the drawn tile, which may be done again at once. */
  #select(square: Spot["square"], model: string | undefined): boolean {
    const actor = this.actor.value;
    const drawn = actor?.table.drawn;
    const isOnTile = drawn !== undefined && sameSquare(cellOf(square), drawn.cell);
    if (isOnTile) this.turnTile();
    else if (actor && !drawn && model === actor.model.id && this.selected.value?.id === model) {
      this.toggleTurning();
    } else if (this.acting.value) this.inspect(model);
    else this.examine(model);
    return isOnTile;
  }
}

function isSameSpot(a: Spot | undefined, b: Spot | undefined): boolean {
  return (a && spotKey(a)) === (b && spotKey(b));
}
