import { SPYRE_CLAIM } from "../../../../shared/games/hive/content/gang.ts";
import type { Hive } from "../../../../shared/games/hive/types.ts";
import type { SeatPictureProps } from "../../../board/game-view.ts";
import { Figure } from "../hud/figure.tsx";
import "./seat-picture.css";

const ANY_GANG = ["leader", "ganger", "ganger"] as const;
const SPYRERS = ["spyrer", "spyrer"] as const;

/** A seat's gang in its team's colour. Another's is secret until the start, so plain figures stand in for it. */
export function SeatPicture({ index, claims, lineup }: SeatPictureProps<Hive>) {
  const roles =
    lineup?.members.map(({ role }) => role) ?? (claims.includes(SPYRE_CLAIM) ? SPYRERS : ANY_GANG);
  return (
    <span class="seat-gang">
      {roles.map((role, place) => (
        <Figure key={place} role={role} place={place} seat={index} emblem={lineup?.emblem} />
      ))}
    </span>
  );
}
