import type { Hive } from "../../../shared/games/hive/types.ts";
import type { GameEntry } from "../../board/game-view.ts";
import cover from "./cover.svg";

export const hiveEntry: GameEntry<Hive> = {
  id: "hive",
  title: "Hinterhive",
  blurb:
    "Build a gang of three, stack their abilities, and fight round a ring of rusting districts until yours is the last one standing.",
  facts: ["2 to 8 players", "Competitive", "Live or daily"],
  cover,
  playNow: { queue: "duel", level: "easy", label: "against a bot" },
  view: async () => (await import("./view.tsx")).default,
  lesson: async () => (await import("./lesson.ts")).default,
  rulebook: async () => (await import("../../../docs/hinterhive.md")).default,
};
