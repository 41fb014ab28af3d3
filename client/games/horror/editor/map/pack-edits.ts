import {
  MAX_DRAWN,
  MAX_LANDMARKS,
  type TilePack,
} from "../../../../../shared/games/horror/content/mission.ts";

/* Pure edits of the tiles to draw. */

/** A pack that holds all its tiles grows with them up to this size. Past that, each match draws a selection. */
const USUAL_SIZE = 8;

export function drawnIn({ tiles, landmarks }: TilePack): string[] {
  return [...tiles, ...landmarks.map(({ tile }) => tile)];
}

/** Keeps the size within what the pack now holds. */
function resized(old: TilePack, pack: TilePack): TilePack {
  const held = drawnIn(pack).length;
  const wanted = old.size >= drawnIn(old).length ? Math.max(old.size, USUAL_SIZE) : old.size;
  return { ...pack, size: Math.max(1, pack.landmarks.length, Math.min(wanted, held, MAX_DRAWN)) };
}

function lacking(pack: TilePack, card: string): TilePack {
  return {
    ...pack,
    tiles: pack.tiles.filter((each) => each !== card),
    landmarks: pack.landmarks.filter(({ tile }) => tile !== card),
  };
}

export function withoutTile(pack: TilePack, card: string): TilePack {
  return drawnIn(pack).includes(card) ? resized(pack, lacking(pack, card)) : pack;
}

export function withTile(pack: TilePack, card: string): TilePack {
  const rest = lacking(pack, card);
  return resized(pack, { ...rest, tiles: [...rest.tiles, card] });
}

export const THIRDS = ["top", "middle", "bottom"] as const;

/** Each landmark waits for those listed before it, so the list is kept in the order of the thirds. */
export function withLandmark(pack: TilePack, landmark: TilePack["landmarks"][number]): TilePack {
  const rest = lacking(pack, landmark.tile);
  if (rest.landmarks.length >= MAX_LANDMARKS) return pack;
  const before = rest.landmarks.findLastIndex(
    ({ third }) => THIRDS.indexOf(third) <= THIRDS.indexOf(landmark.third),
  );
  return resized(pack, { ...rest, landmarks: rest.landmarks.toSpliced(before + 1, 0, landmark) });
}
