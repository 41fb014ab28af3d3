import { useLayoutEffect, useState } from "preact/hooks";
import type { Content } from "../../../../shared/games/horror/content/content.ts";
import { OverBoard } from "../../../board/hud/over-board.tsx";
import { Button } from "../../../ui/forms/button.tsx";
import { loadProps, propLibrary, setsNamedBy } from "../art/rooms/props/load.ts";
import "../../../ui/page/banner.css";

/** Fetches a match's props, and says if that fails. A browser remembers a failed import, so only a reload can retry. */
export function PropLoader({ content }: { readonly content: Content }) {
  const [isDismissed, setDismissed] = useState(false);
  useLayoutEffect(() => void loadProps(content), [content]);
  const { outcomes } = propLibrary.value;
  const hasFailed = setsNamedBy(Object.values(content.tiles)).some((set) => outcomes[set] === "failed");
  if (!hasFailed || isDismissed) return null;
  return (
    <OverBoard>
      <div class="banner">
        <p role="alert">
          The rooms' pictures did not load, so they have plain furniture. The match plays the same.
        </p>
        <Button primary onClick={() => location.reload()}>
          Reload
        </Button>
        <Button onClick={() => setDismissed(true)}>Play on</Button>
      </div>
    </OverBoard>
  );
}
