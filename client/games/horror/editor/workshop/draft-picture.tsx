import { useMemo } from "preact/hooks";
import { tileValidator } from "../../../../../shared/games/horror/content/cards.ts";
import type { Pack } from "../../../../../shared/games/horror/content/pack.ts";
import { referencesIn } from "../../../../../shared/games/horror/content/references.ts";
import { planFaults } from "../../../../../shared/games/horror/validation/plan.ts";
import { CoverPicture } from "../../setup/mission-picture.tsx";

/** Of its first mission, from the tiles that can be drawn. It is painted once for each `savedAt`. */
export function DraftPicture({ pack, savedAt }: { readonly pack: Pack; readonly savedAt: number }) {
  const cover = useMemo(() => {
    const [mission] = Object.values(pack.missions);
    const named = [...referencesIn(mission?.map.layout).reverse(), ...referencesIn(mission?.map.pack)];
    const rooms = [...new Set(named.map(({ id }) => id))]
      .flatMap((id) => tileValidator.safeParse(pack.tiles[id]).data ?? [])
      .filter((tile) => [...planFaults(tile.plan)].length === 0);
    return mission && rooms.length > 0 && { look: mission.look, rooms };
  }, [savedAt]);
  return cover ? <CoverPicture cover={cover} /> : null;
}
