import { useLayoutEffect, useMemo } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import claws from "~icons/game-icons/claw-slashes";
import { horror } from "../../../shared/games/horror/game.ts";
import type { Horror } from "../../../shared/games/horror/types.ts";
import { parseCode } from "../../../shared/protocol/codes.ts";
import type { BoardProps, GameView } from "../../board/game-view.ts";
import { Hud } from "../../board/hud/hud.tsx";
import { PlayerNewsCard } from "../../board/hud/player-news.tsx";
import { SkipButton } from "../../board/hud/skip-button.tsx";
import { Tool, TopBar } from "../../board/hud/top-bar.tsx";
import { Viewport } from "../../board/viewport/viewport.tsx";
import { BoardController } from "./controller.ts";
import type { ControlsProps } from "./controls/controls.ts";
import { AnnouncementCard } from "./hud/announcements.tsx";
import { Dock } from "./hud/dock.tsx";
import { DreadTrack } from "./hud/dread-track.tsx";
import { EntranceCard } from "./hud/entrance-card.tsx";
import { Keys } from "./hud/keys.tsx";
import { Briefing } from "./hud/mission.tsx";
import { ModelCard } from "./hud/model-card.tsx";
import { Objective } from "./hud/objective.tsx";
import { DiceTray, Tip } from "./hud/overlays.tsx";
import { PropLoader } from "./hud/prop-loader.tsx";
import { Team } from "./hud/team.tsx";
import { ContentContext } from "./hud/terms.tsx";
import { TurnedCards } from "./hud/turned-cards.tsx";
import { Waypoints } from "./hud/waypoint.tsx";
import { isApproach } from "./scene/wind-up.ts";
import { Lineup } from "./setup/lineup.tsx";
import { Missions } from "./setup/missions.tsx";
import { describeOptions, Options } from "./setup/options.tsx";
import { SeatPicture } from "./setup/seat-picture.tsx";
import { TextBoard } from "./text/text-board.tsx";
import { Vignette } from "./vignette.tsx";
import "./hud/objective.css";
import "./hud/overlays.css";
import "./hud/panels.css";

function Board({ session, children }: BoardProps<Horror>) {
  const code = parseCode(useRoute().params.code ?? "");
  const controller = useMemo(() => new BoardController(session, code), [session, code]);
  useLayoutEffect(() => controller.start(), [controller]);
  const { controls, camera, timeline, sprites, pointer } = controller;
  const selected = controls.selected.value;
  const { content } = session.table.peek();
  const pages = {
    team: { title: "Team", content: <Team controls={controls} /> },
    card: {
      title: "Card and items",
      content: selected && <ModelCard controls={controls} model={selected} />,
    },
    log: { title: "Log", content: children },
  };
  return (
    <ContentContext.Provider value={content}>
      <Hud pages={pages} cardRequest={controls.cardRequest.value}>
        <TopBar
          camera={camera}
          tools={<HordeReach controls={controls} />}
          strip={content.rules.dread && <DreadTrack controls={controls} />}
        >
          <Objective session={session} />
        </TopBar>
        <Viewport
          label={`The board of ${content.mission.name}`}
          camera={camera}
          sprites={sprites}
          cues={controller.cues}
          preload={controller.preload}
          pointer={pointer}
          text={<TextBoard controls={controls} />}
        >
          <Vignette controls={controls} />
          <PropLoader content={content} />
          <Waypoints controller={controller} />
          <Briefing controls={controls} />
          <AnnouncementCard controller={controller} />
          <EntranceCard controller={controller} />
          <PlayerNewsCard news={controller.news} />
          <TurnedCards controller={controller} />
          <DiceTray controller={controller} />
          <Tip controller={controller} />
        </Viewport>
        <SkipButton timeline={timeline} />
        <Dock controls={controls} />
        <Keys controls={controls} />
      </Hud>
    </ContentContext.Provider>
  );
}

function HordeReach({ controls }: ControlsProps) {
  if (controls.asText.value) return null;
  const toggle = () => controls.toggleHordeReach();
  return (
    <Tool
      named
      label="Horde's reach"
      icon={claws}
      pressed={controls.showsHordeReach.value}
      onClick={toggle}
    />
  );
}

export default {
  game: horror,
  LeadingOptions: Missions,
  Options,
  describeOptions,
  houseFavourites: async () => (await import("./setup/favourites.ts")).FAVOURITES,
  Lineup,
  SeatPicture,
  Board,
  storyteller: async () => (await import("./ending/story.ts")).storyOf,
  isApproach,
} satisfies GameView<Horror>;
