import { useMemo } from "preact/hooks";
import skull from "~icons/game-icons/broken-skull";
import drop from "~icons/game-icons/drop";
import crack from "~icons/game-icons/earth-crack";
import tombstone from "~icons/game-icons/tombstone";
import { withoutUndone } from "../../../../shared/engine/history.ts";
import { dayName } from "../../../../shared/games/hive/describe.ts";
import type { Hive } from "../../../../shared/games/hive/types.ts";
import { useLogBack } from "../../../board/hud/log-back.ts";
import type { BoardSession } from "../../../game-view.ts";
import { Icon } from "../../../ui/icon.tsx";
import { ROLE_ICONS, teamColour } from "../looks.ts";
import { type Chapter, storyOf } from "../play/story.ts";

const CHAPTER_ICONS: Record<Chapter["kind"], string> = {
  blood: drop,
  death: skull,
  leader: ROLE_ICONS.leader,
  quake: crack,
  out: tombstone,
};

/** The turning points of a match that is over. */
export function Story({ session }: { readonly session: BoardSession<Hive> }) {
  const [table, actions] = [session.table.value, session.log.actions.value];
  const isWhole = useLogBack(session.log);
  const story = useMemo(() => {
    const events = isWhole ? withoutUndone(actions).flatMap((action) => action.events) : [];
    return events[0]?.type === "begun" ? storyOf(table, events) : undefined;
  }, [table, actions, isWhole]);
  if (!story) return null;
  const { chapters, deadliest } = story;
  return (
    <section class="hive-story">
      <h3 class="eyebrow">How it went</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it */}
      <ol class="hive-chapters" aria-label="Turning points" tabIndex={0}>
        {chapters.map(({ day, kind, team, text }, place) => (
          <li key={place}>
            <span class="soft">{day !== chapters[place - 1]?.day && dayName(day)}</span>
            <span style={{ color: team === undefined ? undefined : teamColour(team) }}>
              <Icon svg={CHAPTER_ICONS[kind]} />
            </span>
            {text}
          </li>
        ))}
      </ol>
      <p class="soft">{deadliest}</p>
    </section>
  );
}
