import { z } from "zod";
import type { GameTypes, ReplayUpgrade } from "../../../engine/game.ts";
import { readPart } from "../../../engine/replay/file.ts";
import { safeParse } from "../../../engine/validation.ts";
import { times } from "../../../util/collections.ts";
import { v3Content } from "./v3-content.ts";
import { toV4Content, withDawnMet } from "./v4-content.ts";
import { v5FromV4 } from "./v5-content.ts";

/** No old match could hold more monsters. The bound stops a forged file from filling memory. */
const MAX_MONSTERS = 40;

const v2Reinforced = z.object({
  type: z.literal("reinforced"),
  zombies: z.int().min(0).max(MAX_MONSTERS),
  others: z.array(z.string()).default([]),
});

/** Before version 3, `reinforced` counted its Zombies apart. A damaged event is left for playback to report. */
function toV3Event(event: GameTypes["event"]) {
  const old = event.type === "reinforced" && safeParse(v2Reinforced, event).data;
  return old ? { type: old.type, monsters: [...times(old.zombies, () => "zombie"), ...old.others] } : event;
}

/** To version 4. */
const fromBeforePacks: ReplayUpgrade = (oldContent) => {
  const old = readPart(v3Content, oldContent, ["content"]);
  return {
    content: toV4Content(old),
    upgradeEvents(events) {
      const listed = events.map(toV3Event);
      return old.scenario.dawn === undefined ? listed : withDawnMet(listed);
    },
  };
};

export const replayUpgrade: ReplayUpgrade = (oldContent, version) => {
  const v4: ReturnType<ReplayUpgrade> =
    version < 4
      ? fromBeforePacks(oldContent, version)
      : { content: oldContent, upgradeEvents: (old) => [...old] };
  return { ...v4, content: readPart(v5FromV4, v4.content, ["content"]) };
};
