/* Converts content to the shape of replay version 5 and store 020, where a figure is built from parts. It is frozen. */
import { z } from "zod";
import { MONSTER_FIGURES, SURVIVOR_FIGURES } from "./v5-figures.ts";

function cardsWith(figures: Readonly<Record<string, object>>) {
  const look = z
    .object({ figure: z.enum(Object.keys(figures)), colour: z.string() })
    .transform(({ figure, colour }) => ({ ...figures[figure], colour }));
  return z.record(z.string(), z.looseObject({ look }));
}

/** It parses content of version 4, and leaves all but the models' looks as it is. */
export const v5FromV4 = z.looseObject({
  survivors: cardsWith(SURVIVOR_FIGURES),
  monsters: cardsWith(MONSTER_FIGURES),
});
