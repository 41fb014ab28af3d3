import type { Painters } from "../painter.ts";
import { BEDS } from "./beds.ts";
import { DECALS } from "./decals.ts";
import { EQUIPMENT } from "./equipment.ts";

export const hospital: Painters<"hospital"> = { props: { ...BEDS, ...EQUIPMENT }, decals: DECALS };
