import type { Painters } from "../painter.ts";
import { AMENITIES } from "./amenities.ts";
import { DECALS } from "./decals.ts";
import { OFFICES } from "./offices.ts";
import { WORKS } from "./works.ts";

export const station: Painters<"station"> = { props: { ...OFFICES, ...AMENITIES, ...WORKS }, decals: DECALS };
