import type { Painters } from "../painter.ts";
import { DECALS } from "./decals.ts";
import { FITTINGS } from "./fittings.ts";
import { FURNITURE } from "./furniture.ts";

export const common: Painters<"common"> = { props: { ...FURNITURE, ...FITTINGS }, decals: DECALS };
