import type { MonsterProfile } from "../../../../shared/games/horror/content/cards.ts";
import { pluralize } from "../../../../shared/util/text.ts";

interface Trait {
  readonly text: string;
  readonly rule: number;
}

/** What a monster does besides chasing and fighting, if anything. */
export function traitOf({
  conceals,
  stalks,
  bursts,
  screams,
  sleeps,
  ap,
}: MonsterProfile): Trait | undefined {
  if (conceals)
    return {
      text: "Something heard in the dark. It cannot attack or be shot until light shows what it is",
      rule: 49,
    };
  if (stalks)
    return { text: `Rises again ${pluralize(stalks.risesAfter, "round")} after it falls`, rule: 54 };
  if (bursts)
    return {
      text: `Bursts as it dies, and deals ${pluralize(bursts.wounds, "wound")} to every model that touches it`,
      rule: 57,
    };
  if (screams)
    return { text: `Screams for ${screams} Dread if it is lit when the survivors are done`, rule: 57 };
  if (sleeps)
    return {
      text: `Wakes at a noise within ${pluralize(sleeps.hears, "square")}, or if a survivor touches it when all are done`,
      rule: 57,
    };
  return ap === 0 ? { text: "Never moves", rule: 57 } : undefined;
}

export function pursuitOf({ hunts }: MonsterProfile): Trait {
  return hunts
    ? { text: "Picks its prey, and tries to get behind it", rule: 38 }
    : { text: "Goes straight for the nearest survivor", rule: 37 };
}
