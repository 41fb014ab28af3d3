import type { Timed, Timeline } from "../timeline.ts";
import { OverBoard } from "./over-board.tsx";
import "./skip-button.css";

export function SkipButton<Beat extends Timed>({ timeline }: { readonly timeline: Timeline<Beat> }) {
  if (!timeline.playing.value) return null;
  return (
    <OverBoard>
      <button type="button" class="button skip" onClick={() => timeline.skip()}>
        Skip
      </button>
    </OverBoard>
  );
}
