import { useEffect } from "preact/hooks";
import { standing } from "../../../shared/history.ts";
import type { Horror } from "../../../shared/horror/types.ts";
import type { BoardSession } from "../../game-view.ts";
import { storyOf } from "../play/story.ts";
import "./story.css";

/** It waits for the whole log, since any page of it may hold a turning point. */
export function Story({ session: { log, table } }: { readonly session: BoardSession<Horror> }) {
  const [actions, hasOlder] = [log.actions.value, log.hasOlder.value];
  useEffect(() => {
    if (hasOlder && actions.length > 0) log.loadOlder();
  }, [log, actions, hasOlder]);
  if (hasOlder) return null;

  const chapters = storyOf(
    table.value,
    standing(actions).flatMap(({ events }) => events),
  );
  return (
    <ol class="story" aria-label="The story of the night">
      {chapters.map(({ round, text, tone }, index) => (
        <li key={text} class={`story-${tone}`}>
          <span class="eyebrow">{round !== chapters[index - 1]?.round && `Round ${round}`}</span>
          <span>{text}</span>
        </li>
      ))}
    </ol>
  );
}
