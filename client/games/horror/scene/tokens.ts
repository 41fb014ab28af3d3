import { siteCard } from "../../../../shared/games/horror/rules/survivors/sites.ts";
import { squareOf } from "../../../../shared/games/horror/state/geometry.ts";
import { monsterProfile } from "../../../../shared/games/horror/state/models.ts";
import { forParty } from "../../../../shared/games/horror/state/party.ts";
import type { Lurker, Site, Table, Thrown } from "../../../../shared/games/horror/state/table.ts";
import { memo } from "../../../../shared/util/cache.ts";
import { BAD, GOOD, INK } from "../../../board/canvas/palette.ts";
import type { Sprite } from "../../../board/canvas/sprite.ts";
import type { Point } from "../../../board/geometry.ts";
import { MONSTER_REMAINS } from "../art/effects.ts";
import { figureArt } from "../art/figures/figure.ts";
import { TAG_HEIGHT, tagArt } from "../art/markers.ts";
import { offsetClearOfPlates } from "../art/rooms/label.ts";
import { monsterAppearance } from "../art/theme.ts";
import { FLARE, MARK, NOISE, rumbleArt, siteArt } from "../art/tokens.ts";
import type { Layers } from "./previews.ts";

/** Marks, sites, flares, noises and stalkers that are yet to stand. Their words go over any model on the square. */
export const tokensOf = memo((table: Table): Layers => {
  const tokens = [
    ...Object.values(table.sites).map((site) => siteSprites(table, site)),
    ...table.thrown.map((thrown) => thrownSprites(table, thrown)),
    ...table.lurkers.map((lurker) => lurkerSprites(table, lurker)),
  ];
  return {
    under: [...tokens.flatMap(({ under }) => under), ...table.marks.map((mark) => ({ art: MARK, ...mark }))],
    over: tokens.flatMap(({ over }) => over),
  };
});

/** A few words at the foot of a square. */
export function tagSprite({ x, y }: Point, text: string, colour: string): Sprite {
  return { art: tagArt(text, colour), x, y: y + offsetClearOfPlates(y, 0.44, TAG_HEIGHT) };
}

/** How long until the round `last` has ended. */
export function roundsLeft({ round }: Table, last: number): string {
  return last <= round ? "Last round" : `${last - round + 1} rounds`;
}

function siteSprites(table: Table, site: Site): Layers {
  const card = siteCard(table, site.kind);
  const actions = forParty(table, card.actions);
  return {
    under: [{ art: siteArt(card), ...squareOf(site) }],
    over: actions > 1 ? [tagSprite(site, `${site.progress} of ${actions}`, GOOD)] : [],
  };
}

function thrownSprites(table: Table, thrown: Thrown): Layers {
  const art = thrown.radius === undefined ? NOISE : FLARE;
  return {
    under: [{ art, ...squareOf(thrown) }],
    over: [tagSprite(thrown, roundsLeft(table, thrown.until), INK)],
  };
}

function lurkerSprites(table: Table, lurker: Lurker): Layers {
  const appearance = monsterAppearance(monsterProfile(table, lurker.kind));
  const figure = { art: figureArt(appearance), ...squareOf(lurker) };
  const when = lurker.round <= table.round + 1 ? "next round" : `in round ${lurker.round}`;
  const under = lurker.hasFallen
    ? [
        { ...figure, art: MONSTER_REMAINS, scale: 1.5 },
        { ...figure, art: figureArt(appearance, { fallen: "down" }), rotation: 1.3, scale: 1.1, alpha: 0.75 },
      ]
    : [
        { ...figure, art: rumbleArt(appearance.colour), scale: 1.7 },
        { ...figure, rotation: Math.PI, alpha: 0.45 },
      ];
  return { under, over: [tagSprite(lurker, lurker.hasFallen ? `Rises ${when}` : `Comes ${when}`, BAD)] };
}
