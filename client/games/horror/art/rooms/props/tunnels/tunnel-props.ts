import type { Painters } from "../painter.ts";
import { DECALS } from "./decals.ts";
import { METRO } from "./metro.ts";
import { SEWERS } from "./sewers.ts";

export const tunnels: Painters<"tunnels"> = { props: { ...SEWERS, ...METRO }, decals: DECALS };
