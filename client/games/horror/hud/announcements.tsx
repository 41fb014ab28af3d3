import { OverBoard } from "../../../board/hud/over-board.tsx";
import type { BoardController } from "../controller.ts";
import { useNotices } from "./notices.ts";

/** Presses go through it to the board. */
export function AnnouncementCard({ controller }: { readonly controller: BoardController }) {
  const { announcements, controls } = controller;
  const shown = useNotices(announcements);
  // It might lie over the spot that waits for a second tap.
  if (shown.length === 0 || controls.armed.value) return null;
  return (
    <OverBoard>
      {/* `narrate` tells a screen reader the same. */}
      <div class="tip announcements" aria-hidden="true">
        {shown.map(({ title, text, tone }, index) => (
          <p key={index} data-tone={title ? undefined : tone}>
            {title && <b data-tone={tone}>{title}</b>} {text}
          </p>
        ))}
      </div>
    </OverBoard>
  );
}
