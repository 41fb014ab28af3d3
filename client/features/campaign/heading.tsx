import type { ComponentChildren } from "preact";
import type { GameEntry } from "../../board/game-view.ts";
import "./campaign.css";

interface HeadingProps {
  readonly entry: GameEntry;
  readonly title: string;
  readonly facts?: readonly string[];
  readonly children: ComponentChildren;
}

export function Heading({ entry, title, facts = [], children }: HeadingProps) {
  return (
    <header class="campaign-head">
      <img src={entry.cover} alt="" width="400" height="500" />
      <div>
        <p class="eyebrow">{[`${entry.title} campaign`, ...facts].join(" · ")}</p>
        <h1>{title}</h1>
        <p class="soft">{children}</p>
      </div>
    </header>
  );
}
