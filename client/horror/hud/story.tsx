import { standing } from "../../../shared/history.ts";
import type { Horror } from "../../../shared/horror/types.ts";
import { useLogBack } from "../../board/hud/log-back.ts";
import type { BoardSession } from "../../game-view.ts";
import { storyOf } from "../play/story.ts";
import "./story.css";

/** It waits for the whole log, since any page of it may hold a turning point. */
export function Story({ session: { log, table } }: { readonly session: BoardSession<Horror> }) {
  if (!useLogBack(log)) return null;

  const chapters = storyOf(
    table.value,
    standing(log.actions.value).flatMap(({ events }) => events),
  );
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
