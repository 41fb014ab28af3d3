import { useContext } from "preact/hooks";
import { Button } from "../../ui/forms/button.tsx";
import { useKey } from "../../ui/input/keys.ts";
import { PacingContext } from "../live-context.ts";
import type { Timed, Timeline } from "../timeline.ts";
import { boardIsText } from "../viewport/viewport.tsx";
import { OverBoard } from "./over-board.tsx";
import "./skip-button.css";

/** Skips the animation, and any turns that have yet to be shown. */
export function SkipButton<Clip extends Timed>({ timeline }: { readonly timeline: Timeline<Clip> }) {
  const pacing = useContext(PacingContext);
  const canSkip = pacing?.canSkip.value || (timeline.playing.value && !boardIsText.value);
  const skip = () => {
    timeline.skip();
    pacing?.skip();
  };
  useKey("k", "Skip the animation, and the bots' turns", canSkip ? skip : undefined);
  if (!canSkip) return null;
  return (
    <OverBoard>
      <Button class="skip" aria-keyshortcuts="k" onClick={skip}>
        Skip
      </Button>
    </OverBoard>
  );
}
