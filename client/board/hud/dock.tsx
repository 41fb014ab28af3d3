import { type ReadonlySignal, useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useContext, useId } from "preact/hooks";
import back from "~icons/game-icons/anticlockwise-rotation";
import type { Refusal } from "../../../shared/engine/refusal.ts";
import { Icon } from "../../ui/display/icon.tsx";
import { RefusalText } from "../../ui/display/rule-link.tsx";
import { Popover } from "../../ui/display/term.tsx";
import { Button } from "../../ui/forms/button.tsx";
import { useKey } from "../../ui/input/keys.ts";
import type { Undo } from "../game-view.ts";
import { LiveContext } from "../live-context.ts";
import "./dock.css";

interface UndoButtonProps {
  readonly undo: Undo;
  readonly sending: ReadonlySignal<boolean>;
}

/** It stays in place while there is nothing to take back, so that the buttons beside it do not shift. */
function UndoButton({ undo, sending }: UndoButtonProps) {
  // An undo during a walk would leave its remaining steps starting from the wrong square.
  const ready = undo.possible.value && !sending.value;
  const why = useId();
  useKey("Ctrl+Z", "Undo", ready ? () => undo.takeBack() : undefined);

  return (
    <>
      <Button
        aria-keyshortcuts="Control+Z Meta+Z"
        aria-disabled={!ready}
        popovertarget={undo.possible.value ? undefined : why}
        onClick={() => ready && undo.takeBack()}
      >
        <Icon svg={back} />
        Undo
      </Button>
      {!undo.possible.value && (
        <Popover id={why}>Undo goes back as far as the last roll, draw or other player's action.</Popover>
      )}
    </>
  );
}

const PAUSED_ADVICE = "Play goes on once the match is resumed.";

function useIsPausedPlayer(): boolean {
  const live = useContext(LiveContext);
  return Boolean(live?.paused.value && live.seated.value);
}

interface DockFrameProps {
  /** Whether the match is waiting for this player. */
  readonly acting: boolean;
  readonly sending: ReadonlySignal<boolean>;
  readonly undo: Undo | undefined;
  readonly turn: ComponentChildren;
  readonly advice: string;
  /** Shown in place of the advice. */
  readonly refusal: Refusal | undefined;
  /** The control that ends the turn. */
  readonly end: ComponentChildren;
  /** The player's actions. */
  readonly children: ComponentChildren;
}

/** Under the board: whose turn it is, a hint, and what the player can do. */
export function DockFrame({ acting, sending, undo, turn, advice, refusal, end, children }: DockFrameProps) {
  const shownAdvice = useIsPausedPlayer() ? PAUSED_ADVICE : advice;
  const isPending = useContext(LiveContext)?.isPending;
  const isBusy = useComputed(() => sending.value || Boolean(isPending?.value));
  return (
    <section class={acting ? "dock dock-acting" : "dock"} aria-label="Turn" aria-busy={isBusy}>
      {turn}
      <p class={refusal ? "dock-advice warning" : "dock-advice"} role="status">
        {refusal ? <RefusalText refusal={refusal} /> : shownAdvice}
      </p>
      <div class="dock-actions">
        {undo?.offered.value && <UndoButton undo={undo} sending={sending} />}
        {children}
      </div>
      {end && <div class="dock-end">{end}</div>}
    </section>
  );
}

interface TurnProps {
  readonly portrait: ComponentChildren;
  /** "Your turn", or who else is playing. */
  readonly whose: string;
  readonly name: string;
  /** Its remaining actions or points. */
  readonly children?: ComponentChildren;
}

export function Turn({ portrait, whose, name, children }: TurnProps) {
  const isHeld = useIsPausedPlayer();
  return (
    <div class="dock-turn">
      <span class="dock-portrait">{portrait}</span>
      <div>
        <p class="eyebrow">{isHeld ? "Paused" : whose}</p>
        <h2>{name}</h2>
        <p class="dock-left">{children}</p>
      </div>
    </div>
  );
}

export function NoTurn() {
  return <h2 class="dock-turn">The match is over</h2>;
}
