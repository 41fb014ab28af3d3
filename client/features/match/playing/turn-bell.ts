import { computed, effect } from "@preact/signals";
import type { Game } from "../../../../shared/engine/game.ts";
import { openTurn } from "../../../../shared/engine/turn.ts";
import { playAlert, type Sound } from "../../../ui/sound.ts";
import type { PacedMatch } from "../paced-match.ts";

const BELL: Sound = [0.5, 0, 660, 0.01, 0.14, 0.4, 0, 1, 0, 0, 220, 0.12];

/** Reports whether it is this player's turn, and rings when that begins. Returns a function that stops it. */
export function watchTurn(
  game: Game,
  { table, seats, mySeat }: PacedMatch,
  onTurn: (mine: boolean) => void,
): () => void {
  const mine = computed(() => {
    const seat = mySeat.value;
    return seat !== undefined && !seats.value[seat]?.standIn && game.seatsToAct(table.value).includes(seat);
  });
  let wasMine = mine.peek();
  /** Coming back to this turn, after an interruption or by choice, is no news. */
  let knownTurn: string | undefined;
  onTurn(wasMine);
  return effect(() => {
    const [isMine, turn] = [mine.value, game.turnOf(table.value)];
    if (knownTurn !== undefined && !openTurn(turn, knownTurn)) knownTurn = undefined;
    if (isMine && !wasMine && knownTurn === undefined) playAlert(BELL);
    if (isMine) knownTurn = turn?.key;
    if (isMine !== wasMine) onTurn(isMine);
    wasMine = isMine;
  });
}
