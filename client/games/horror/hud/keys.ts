import { useLayoutEffect } from "preact/hooks";
import { nearest } from "../../../../shared/games/horror/state/geometry.ts";
import { refocusBoard } from "../../../board/viewport/focus.ts";
import { useKey } from "../../../ui/input/keys.ts";
import type { Controls, ControlsProps } from "../controls/controls.ts";
import { PLAY_REST } from "../controls/horde.ts";
import { endTurnOffer, layTileOffer, offersHere } from "../controls/menus.ts";
import type { Offer } from "../controls/offer.ts";

/** A key for each of the dock's usual buttons, and two that move the cursor a long way. */
export function Keys({ controls }: ControlsProps) {
  const [actor, tile] = [controls.actor.value, controls.floatingTile.value];
  const free = tile ? undefined : actor;
  const taking = (offer: Offer | undefined) => offer && (() => controls.take(offer));
  const here = (...types: string[]) =>
    taking(free && offersHere(free).find(({ intent }) => types.includes(intent?.type ?? "")));
  const goTo = (model: string | undefined) => {
    controls.inspect(model);
    refocusBoard();
  };

  // If the keyboard cursor is showing, move it to the next thing that needs input.
  const { turn, drawn, arrivals } = controls.session.table.value;
  useLayoutEffect(() => {
    if (document.querySelector(".viewport-cursor")) refocusBoard();
  }, [turn?.model, drawn?.card, arrivals?.kinds.length]);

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
  return null;
}

function nextModel({ session, selected }: Controls): string | undefined {
  const { models, turn } = session.table.peek();
  const mover = Object.values(models).filter(({ id }) => id === turn?.model);
  const ids = Object.values(models)
    .toSorted((a, b) => nearest(a, mover) - nearest(b, mover))
    .map(({ id }) => id);
  return ids[(ids.indexOf(selected.peek()?.id ?? "") + 1) % ids.length];
}
