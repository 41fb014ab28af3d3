import { useLayoutEffect, useMemo } from "preact/hooks";
import { hive } from "../../../shared/games/hive/game.ts";
import type { Hive } from "../../../shared/games/hive/types.ts";
import type { BoardProps, GameView } from "../../board/game-view.ts";
import { Hud } from "../../board/hud/hud.tsx";
import { PlayerNewsCard } from "../../board/hud/player-news.tsx";
import { SkipButton } from "../../board/hud/skip-button.tsx";
import { TopBar } from "../../board/hud/top-bar.tsx";
import { refocusBoard } from "../../board/viewport/focus.ts";
import { Viewport } from "../../board/viewport/viewport.tsx";
import { useKey } from "../../ui/input/keys.ts";
import { BoardController } from "./controller.ts";
import { Day } from "./hud/day.tsx";
import { Dock } from "./hud/dock.tsx";
import { FloatingCard, Tip } from "./hud/overlays.tsx";
import { ReportButton } from "./hud/report.tsx";
import { Teams } from "./hud/teams.tsx";
import { ContentContext } from "./hud/terms.ts";
import { UnitCard } from "./hud/unit-card.tsx";
import { Lineup } from "./setup/lineup.tsx";
import { describeOptions, Options } from "./setup/options.tsx";
import { SeatPicture } from "./setup/seat-picture.tsx";
import { TextBoard } from "./text/text-board.tsx";

function Board({ session, children }: BoardProps<Hive>) {
  const controller = useMemo(() => new BoardController(session), [session]);
  useLayoutEffect(() => controller.start(), [controller]);
  useKey("b", "Go to the board", refocusBoard);
  const { controls, camera, timeline, sprites, pointer } = controller;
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
    <ContentContext.Provider value={table.content}>
      <Hud pages={pages} needsCorners>
        <TopBar camera={camera} tools={<ReportButton session={session} />}>
          <Day table={table} />
        </TopBar>
        <Viewport
          label="The ring of districts"
          camera={camera}
          sprites={sprites}
          cues={controller.cues}
          pointer={pointer}
          text={<TextBoard controls={controls} />}
        >
          <Tip controller={controller} />
          <PlayerNewsCard news={controller.news} />
          <FloatingCard controller={controller} />
        </Viewport>
        <SkipButton timeline={timeline} />
        <Dock controls={controls} />
      </Hud>
    </ContentContext.Provider>
  );
}

export default {
  game: hive,
  Options,
  describeOptions,
  houseFavourites: async () => (await import("./setup/favourites.ts")).FAVOURITES,
  SeatPicture,
  Lineup,
  Board,
  storyteller: async () => (await import("./ending/story.ts")).storyOf,
} satisfies GameView<Hive>;
