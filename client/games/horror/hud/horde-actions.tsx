import { activeMonster } from "../../../../shared/games/horror/rules/horde/horde.ts";
import { threatOf } from "../../../../shared/games/horror/rules/horde/threat.ts";
import { exposedShape } from "../../../../shared/games/horror/rules/world/shapes.ts";
import { nameOf } from "../../../../shared/games/horror/state/ids.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import { Turn } from "../../../board/hud/dock.tsx";
import { refocusBoard } from "../../../board/viewport/focus.ts";
import { Button } from "../../../ui/forms/button.tsx";
import { appearanceOf, HORDE_APPEARANCE } from "../art/theme.ts";
import type { ControlsProps } from "../controls/controls.ts";
import { type HordeActor, hordeOffers } from "../controls/horde.ts";
import { toolsOf } from "../controls/horde-threat.ts";
import { OfferButton } from "./offer-button.tsx";
import { Portrait } from "./portrait.tsx";

/** The dock's buttons for the Horde's player. */
export function HordeActions({ controls, hordeActor }: ControlsProps & { readonly hordeActor: HordeActor }) {
  return (
    <>
      {hordeOffers(hordeActor).map((offer) => (
        <OfferButton key={offer.label} controls={controls} offer={offer} />
      ))}
      {toolsOf(hordeActor.table).map((tool) => (
        <Button
          key={tool.label}
          aria-pressed={tool === hordeActor.tool}
          aria-disabled={tool.refusal !== undefined}
          onClick={({ detail }) => {
            controls.toggleHordeTool(tool);
            // A click with no count came from the keyboard, which goes on to pick with the board's cursor.
            if (detail === 0 && controls.hordeActor.peek()?.tool) refocusBoard();
          }}
        >
          {tool.label}
          {tool.threat !== undefined && <span class="cost">{tool.threat} Threat</span>}
        </Button>
      ))}
    </>
  );
}

/** Rule 56: what the Horde's player is deciding about, and the Threat that everyone can see they have. */
export function HordeSummary({ table, whose }: { readonly table: Table; readonly whose: string }) {
  const model = exposedShape(table) ?? activeMonster(table);
  return (
    <Turn
      portrait={<Portrait appearance={model ? appearanceOf(table.content, model.id) : HORDE_APPEARANCE} />}
      whose={whose}
      name={model ? nameOf(table, model.id) : "The Horde"}
    >
      <b>{threatOf(table)} Threat</b>
    </Turn>
  );
}
