import { cached, LruCache } from "../../../../../shared/util/cache.ts";
import { oval } from "../../../../board/canvas/draw.ts";
import { NIGHT } from "../../../../board/canvas/palette.ts";
import { BONE, paintsOf, RED } from "../figures/paints.ts";
import type { Appearance } from "../theme.ts";
import { clipped, cord, fill, flat, lumaOf, moved, stroke, symmetric } from "./brush.ts";
import { CREATURES } from "./creatures.ts";
import { marksOf } from "./marks.ts";
import { BUILDS, type Condition, person } from "./person.ts";

const OCTAGON = symmetric("M0,2L24,2L48,26L48,74L24,98L0,98");
const MONSTER_GROUND = "#2a0d12";
const DROP = "M-34 68Q-24 81-24 86A10 10 0 0 1-44 86Q-44 81-34 68z";
const WHOLE = "M-50 0H50V100H-50z";

/** The dark that closes in round the torch's beam. */
const BEAM =
  '<radialGradient id="beam" cx=".38" cy=".48" r=".7"><stop offset=".42" stop-opacity="0"/>' +
  '<stop offset="1" stop-color="#06040e" stop-opacity=".8"/></radialGradient>' +
  fill(WHOLE, "url(#beam)");

/** A sign in the corner, for sizes at which a face cannot be read. */
const SIGNS: Record<Condition, string> = {
  well: "",
  hurt: cord(DROP, 5, BONE) + fill(DROP, RED),
  down: flat(oval(-31, 81, 17), RED) + fill("M-35 69h8v11h7l-11 13l-11-13h7z", BONE),
  dead: cord("M-43 69L-19 93M-19 69L-43 93", 6, BONE),
};

/** Bounded, since each colour that is tried in the workshop makes another. */
const urls = new LruCache<string, string>(200);

/** The address of a square SVG, framed as an octagon. A canvas may draw it and still be read back. */
export function portraitUrl(appearance: Appearance, condition: Condition = "well"): string {
  return cached(
    urls,
    JSON.stringify([appearance, condition]),
    () => `data:image/svg+xml,${encodeURIComponent(portraitSvg(appearance, condition))}`,
  );
}

function portraitSvg(appearance: Appearance, condition: Condition): string {
  const { colour, isMonster } = appearance;
  const ground =
    fill(WHOLE, isMonster ? MONSTER_GROUND : NIGHT) +
    fill(WHOLE, `${colour}${isMonster ? "10" : "50"}`) +
    fill(oval(-9, 45, 39), `${colour}${isMonster ? "38" : "88"}`);
  const veil = condition === "down" ? fill(WHOLE, "#30000855") : "";
  const picture =
    clipped(OCTAGON, ground + bust(appearance, condition) + BEAM + veil) + stroke(OCTAGON, 3, colour);
  return (
    '<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="-50 0 100 100" fill-rule="evenodd" stroke-linecap="round" stroke-linejoin="round">' +
    `${condition === "dead" ? greyed(picture) : picture}${SIGNS[condition]}</svg>`
  );
}

function bust({ look, isMonster }: Appearance, condition: Condition): string {
  const { body } = look;
  if (isHuman(body)) return person(look, BUILDS[body], isMonster, condition);
  const { behind, chest } = marksOf(look);
  return moved("translate(0 -14) scale(1.15 1)", behind) + CREATURES[body](paintsOf(look).skin) + chest;
}

function isHuman(body: string): body is keyof typeof BUILDS {
  return body in BUILDS;
}

function greyed(markup: string): string {
  return markup.replace(/"#[0-9a-f]{6}/gi, (match) => {
    const channel = Math.round(lumaOf(match.slice(1)))
      .toString(16)
      .padStart(2, "0");
    return `"#${channel.repeat(3)}`;
  });
}
