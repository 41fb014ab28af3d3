import { z } from "zod";
import type { ReplayUpgrade } from "../../engine/game.ts";
import { times } from "../../util/collections.ts";

/** No old match could hold more monsters. The bound stops a forged file from filling memory. */
const MAX_MONSTERS = 40;

const oldReinforced = z.object({
  type: z.literal("reinforced"),
  zombies: z.int().min(0).max(MAX_MONSTERS),
  others: z.array(z.string()).default([]),
});

/** Before version 3, content without a `scenario` meant Escape, and `reinforced` counted its Zombies apart. */
export const replayUpgrade: ReplayUpgrade = {
  content: (old) => old,
  event(event) {
    // A damaged event is left as it is, for playback to report.
    const old = event.type === "reinforced" && oldReinforced.safeParse(event).data;
    return old ? { type: old.type, monsters: [...times(old.zombies, () => "zombie"), ...old.others] } : event;
  },
};
