import { useLayoutEffect } from "preact/hooks";
import { isSwitchedOn } from "../../../../shared/games/horror/house-rules/switches.ts";
import { nearest } from "../../../../shared/games/horror/state/geometry.ts";
import { refocusBoard } from "../../../board/viewport/focus.ts";
import { useKey } from "../../../ui/input/keys.ts";
import type { Controls, ControlsProps } from "../controls/controls.ts";
import { PLAY_REST } from "../controls/horde.ts";
import { endTurnOffer, layTileOffer, offersHere, placeOffers, resumeOffers } from "../controls/menus.ts";
import { type Actor, type Offer, tileToLay } from "../controls/offer.ts";

/** A key for each of the dock's usual buttons, and two that move the cursor a long way. */
export function Keys({ controls }: ControlsProps) {
  const [actor, floating] = [controls.shownActor.value, controls.floatingTile.value];
  const tile = actor && tileToLay(actor) && floating;
  const free = tile ? undefined : actor;
  const taking = (offer: Offer | undefined) => takerOf(controls, offer);
  const here = (...types: string[]) => taking(free && firstOf(offersHere(free), ...types));
  const goTo = (model: string | undefined) => {
    controls.inspect(model);
    refocusBoard();
  };

  // If the keyboard cursor is showing, move it to the next thing that needs input.
  const { content, arrivals } = controls.session.table.value;
  useLayoutEffect(() => {
    if (document.querySelector(".viewport-cursor")) refocusBoard();
  }, [controls.mover.value?.id, tile?.card, arrivals?.kinds.length]);

  useKey("b", "Go to the board, and the model whose turn it is", () => goTo(undefined));
  useKey("n", "Go to the next model, nearest first", () => goTo(nextModel(controls)));
  useKey("d", "Work the door on this square", here("door"));
  useKey("s", "Search, or pick up", here("search", "pickUp"));
  useKey("u", "Unjam", here("unjam"));
  useKey("f", "Snap Fire", taking(free && controls.snapFire.value));
  useKey(
    "r",
    "Turn the survivor, or the tile",
    actor && (() => (tile ? controls.turnTile() : controls.toggleTurning())),
  );
  useKey("l", "Lay the tile", taking(actor && tile && layTileOffer(actor, tile.turns)));
  useKey("h", "Show the Horde's reach", () => controls.toggleHordeReach());
  useKey("e", "End the turn", taking(controls.hordeActor.value ? PLAY_REST : free && endTurnOffer(free)));
  useKey("Escape", "Cancel a choice", () => controls.cancel());
  return NIGHT_RULES.some((rule) => isSwitchedOn(content, rule)) ? (
    <NightKeys controls={controls} actor={free} />
  ) : null;
}

/** Those that add an action with a key. */
const NIGHT_RULES = ["actTogether", "changePlaces", "limitedShots", "down", "talents"] as const;

/** For what rules 46 to 57 add. */
function NightKeys({ controls, actor }: ControlsProps & { readonly actor: Actor | undefined }) {
  const here = (...types: string[]) => takerOf(controls, actor && firstOf(offersHere(actor), ...types));
  const [resume] = resumeOffers(controls.session.table.value, controls.activeSeat.value);
  useKey("x", "Play your next survivor", actor && (() => controls.playNext()));
  useKey("a", "Done with all your survivors", actor && (() => controls.finishAll()));
  useKey("z", "Carry on after Done", takerOf(controls, resume));
  useKey("q", "Use the talent", actor && (() => controls.useTalent()));
  useKey("g", "Reload", here("reload"));
  useKey("w", "Lift a teammate, or do this square's task", here("lift", "work"));
  useKey(
    "v",
    "Hold ground, or give way",
    takerOf(controls, actor && firstOf(placeOffers(actor), "holdGround")),
  );
  return null;
}

function takerOf(controls: Controls, offer: Offer | undefined) {
  return offer && (() => controls.take(offer));
}

function firstOf(offers: readonly Offer[], ...types: string[]): Offer | undefined {
  return offers.find(({ intent }) => types.includes(intent?.type ?? ""));
}

function nextModel({ session, selected, mover }: Controls): string | undefined {
  const { models } = session.table.peek();
  const from = Object.values(models).filter(({ id }) => id === mover.peek()?.id);
  const ids = Object.values(models)
    .toSorted((a, b) => nearest(a, from) - nearest(b, from))
    .map(({ id }) => id);
  return ids[(ids.indexOf(selected.peek()?.id ?? "") + 1) % ids.length];
}
