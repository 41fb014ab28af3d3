import { contentFor } from "../../../../shared/games/horror/packs/options.ts";
import { HORDE } from "../../../../shared/games/horror/rules/mission/seats.ts";
import type { Horror } from "../../../../shared/games/horror/types.ts";
import type { SeatPictureProps } from "../../../board/game-view.ts";
import { appearanceOf, HORDE_APPEARANCE } from "../art/theme.ts";
import { Portrait } from "../hud/portrait.tsx";
import "./seat-picture.css";

/** A seat's survivors, fanned out like cards. */
export function SeatPicture({ options, pack, claims }: SeatPictureProps<Horror>) {
  const content = contentFor(options, pack);
  return (
    <span class="seat-portraits" style={{ "--count": claims.length }}>
      {claims.map((id) => (
        <Portrait key={id} appearance={id === HORDE ? HORDE_APPEARANCE : appearanceOf(content, id)} />
      ))}
    </span>
  );
}
