import { Button } from "../../../ui/forms/button.tsx";
import type { ControlsProps } from "../controls/controls.ts";
import { type HordeActor, hordeOffers } from "../controls/horde.ts";
import { toolsOf } from "../controls/horde-threat.ts";
import { OfferButton } from "./offer-button.tsx";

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
          onClick={() => controls.toggleHordeTool(tool)}
        >
          {tool.label}
          {tool.threat !== undefined && <span class="cost">{tool.threat} Threat</span>}
        </Button>
      ))}
    </>
  );
}
