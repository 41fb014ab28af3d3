import { signal } from "@preact/signals";
import type { LogLine } from "../../../shared/engine/game.ts";
import { useListener } from "../../ui/hooks.ts";
import { OverBoard } from "./over-board.tsx";
import "./player-news.css";

const MOST_LINES = 3;

export type NewsLine = Pick<LogLine, "text" | "tone">;

/** What has happened to this player since they last did anything: a gift, a wound, a death. */
export class PlayerNews {
  readonly lines = signal<readonly NewsLine[]>([]);

  add(lines: readonly NewsLine[]): void {
    if (lines.length > 0) this.lines.value = [...this.lines.peek(), ...lines].slice(-MOST_LINES);
  }

  clear(): void {
    if (this.lines.peek().length > 0) this.lines.value = [];
  }
}

/** It has no timer, so a player who looked away still finds it. */
export function PlayerNewsCard({ news }: { readonly news: PlayerNews }) {
  useListener(window, "pointerdown", () => news.clear(), { capture: true });
  useListener(window, "keydown", () => news.clear(), { capture: true });
  const lines = news.lines.value;
  if (lines.length === 0) return null;
  return (
    <OverBoard>
      {/* `narrate` tells a screen reader the same. */}
      <div class="tip player-news" aria-hidden="true">
        {lines.map(({ text, tone }, index) => (
          <p key={index} data-tone={tone}>
            {text}
          </p>
        ))}
      </div>
    </OverBoard>
  );
}
