import type { GameEvent } from "../../../../shared/games/horror/state/events.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import { storyOf } from "../play/story.ts";
import "./story.css";

/** `events` are all of the match's, since any of them may be a turning point. */
export function Story({ table, events }: { readonly table: Table; readonly events: readonly GameEvent[] }) {
  const chapters = storyOf(table, events);
  return (
    <ol class="story" aria-label="The story of the night">
      {chapters.map(({ round, text, tone }, index) => (
        <li key={index} class={`story-${tone}`}>
          <span class="eyebrow">{round !== chapters[index - 1]?.round && `Round ${round}`}</span>
          <span>{text}</span>
        </li>
      ))}
    </ol>
  );
}
