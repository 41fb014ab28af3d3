import type { HorrorCampaign } from "../../../shared/games/horror/campaign/campaign.ts";
import { FIRST_OFFERED } from "../../../shared/games/horror/queues.ts";
import type { Horror } from "../../../shared/games/horror/types.ts";
import type { GameEntry } from "../../board/game-view.ts";
import type { PackPages } from "../../board/pack-pages.ts";
import type { WorkshopPages } from "../../board/workshop-pages.ts";
import cover from "./cover.svg";

export const horrorEntry: GameEntry<Horror, HorrorCampaign> = {
  id: "horror",
  title: "Survival Horror",
  blurb:
    "The police station is dark and it is not empty. Open it up by torchlight, count your shots, and get out together before it is overrun.",
  facts: ["1 to 7 players", "Co-op or versus", "15 to 45 minutes"],
  cover,
  options: FIRST_OFFERED,
  playNow: { queue: "co-op", label: "with two bots" },
  missionPicture: async () => (await import("./setup/mission-picture.tsx")).MissionPicture,
  campaign: {
    blurb:
      "Five missions, from ten at night to first light. Survivors keep their gear, their advances and their scars, and a loss moves the story on.",
    pages: async () => (await import("./campaign/pages.tsx")).default,
  },
  // As in the registry, the cast erases the game's types.
  packPages: async () => (await import("./pack/pages.tsx")).default as unknown as PackPages,
  view: async () => (await import("./view.tsx")).default,
  lesson: async () => (await import("./lesson/lesson.ts")).default,
  rulebook: async () => (await import("../../../docs/survival-horror.md")).default,
};

export const horrorWorkshop: WorkshopPages = {
  sections: async () => (await import("./editor/workshop/sections.ts")).sections,
  editor: async () => (await import("./editor/editor-page.tsx")).EditorPage,
};
