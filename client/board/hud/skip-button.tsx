import type { Timed, Timeline } from "../timeline.ts";
import { OverBoard } from "./over-board.tsx";
import "./skip-button.css";

export function SkipButton<Clip extends Timed>({ timeline }: { readonly timeline: Timeline<Clip> }) {
  if (!timeline.playing.value) return null;
  return (
    <OverBoard>
      <button type="button" class="button skip" onClick={() => timeline.skip()}>
        Skip
      </button>
    </OverBoard>
  );
}
