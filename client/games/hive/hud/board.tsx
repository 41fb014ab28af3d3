import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Hive } from "../../../../shared/games/hive/types.ts";
import { focusBoardAfresh } from "../../../board/focus.ts";
import { Hud } from "../../../board/hud/hud.tsx";
import { PlayerNewsCard } from "../../../board/hud/player-news.tsx";
import { SkipButton } from "../../../board/hud/skip-button.tsx";
import { TopBar } from "../../../board/hud/top-bar.tsx";
import { Viewport } from "../../../board/viewport.tsx";
import type { BoardProps } from "../../../game-view.ts";
import { useKey } from "../../../ui/keys.ts";
import { Director } from "../director.ts";
import { TextBoard } from "../text/text-board.tsx";
import { Day } from "./day.tsx";
import { Dock } from "./dock.tsx";
import { Floating } from "./floating.tsx";
import { ReportButton } from "./report.tsx";
import { Teams } from "./teams.tsx";
import { Tip } from "./tip.tsx";
import { UnitCard } from "./unit-card.tsx";

export function Board({ session, children }: BoardProps<Hive>) {
  const director = useMemo(() => new Director(session), [session]);
  useLayoutEffect(() => director.start(), [director]);
  useKey("b", "Go to the board", focusBoardAfresh);
  const { controls, camera, timeline, picture, pointing } = director;
  const isHalfChosen = controls.draft.value ?? controls.inspected.value ?? controls.refusal.value;
  useKey("Escape", "Cancel", isHalfChosen && (() => controls.cancel()));
  const table = session.table.value;
  const selected = controls.selected.value;
  const pages = {
    team: { title: "Teams", content: <Teams controls={controls} /> },
    card: { title: "Card", content: selected && <UnitCard table={table} unit={selected} /> },
    log: { title: "Log", content: children },
  };
  return (
    <Hud pages={pages}>
      <TopBar camera={camera} tools={<ReportButton session={session} />}>
        <Day table={table} />
      </TopBar>
      <Viewport
        label="The ring of districts"
        camera={camera}
        picture={picture}
        pointing={pointing}
        text={<TextBoard controls={controls} />}
      >
        <SkipButton timeline={timeline} />
        <Tip director={director} />
        <PlayerNewsCard news={director.news} />
        <Floating director={director} />
      </Viewport>
      <Dock controls={controls} />
    </Hud>
  );
}
