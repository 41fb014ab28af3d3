import { useMemo } from "preact/hooks";
import type { ModelLook } from "../../../../../shared/games/horror/content/looks.ts";
import type { Path } from "../../../../../shared/util/paths.ts";
import { DrawingCanvas } from "../../../../board/canvas/drawing-canvas.tsx";
import { Button } from "../../../../ui/forms/button.tsx";
import type { Bearing } from "../../art/figures/bearing.ts";
import { paintsOf } from "../../art/figures/paints.ts";
import { BUILDS } from "../../art/portraits/person.ts";
import { type Appearance, monsterAppearance, survivorAppearance } from "../../art/theme.ts";
import { Portrait } from "../../hud/portrait.tsx";
import { miniatureSprites } from "../../scene/miniatures.ts";
import { anchor, isWithin } from "../draft/paths.ts";
import { useSlot, useSlotOf } from "../forms/form.ts";
import { labelOf } from "../forms/labels/lookup.ts";
import { useLedChoice } from "../forms/led-choice.ts";
import { PicturePicker } from "../forms/pictures.tsx";
import type { ModelKind } from "../forms/random-look.ts";
import { ColourField } from "../forms/text-fields.tsx";

export const APPEARANCES = { survivors: survivorAppearance, monsters: monsterAppearance };

/** In squares, round the middle of a base. */
const FIGURE_BOUNDS = { x: -0.68, y: -0.68, width: 1.36, height: 1.36 };

/** A model as it stands on the board. */
export function Figure({
  appearance,
  bearing,
}: {
  readonly appearance: Appearance;
  readonly bearing?: Bearing;
}) {
  const drawing = useMemo(
    () => ({ bounds: FIGURE_BOUNDS, sprites: miniatureSprites(appearance, { x: 0, y: 0 }, bearing) }),
    [JSON.stringify([appearance, bearing])],
  );
  return <DrawingCanvas drawing={drawing} />;
}

/** The parts that show best from above. The others are picked by portrait. */
const FROM_ABOVE = ["body", "pose", "gear", "marks"];

/** The parts that a body which is not human has. */
function hasPart(body: ModelLook["body"], part: string): boolean {
  if (body in BUILDS || part === "body" || part === "colour") return true;
  return (
    body !== "shadow" && (part === "skin" || part === "marks" || (part === "clothes" && body === "hulk"))
  );
}

export function LookPicker({ kind, id }: { readonly kind: ModelKind; readonly id: string }) {
  const path = [kind, id, "look"];
  const { spec, value } = useSlotOf("object", path);
  const look = value as ModelLook;
  const fields = Object.entries(spec.fields).filter(([part]) => hasPart(look.body, part));
  const parts = fields.filter(([, field]) => field.kind !== "colour");
  const [chosen, setChosen] = useLedChoice((to) => (isWithin(to, path) ? to[path.length] : undefined));
  const [part = "body"] = parts.find(([key]) => key === chosen) ?? [];
  const { hair, headgear, ...paints } = paintsOf(look);
  const drawn: Record<string, string> = { ...paints, hairColour: hair, headgearColour: headgear };

  function picture(choice: unknown) {
    // A hat would hide the hair that is being chosen.
    const bare = part === "hair" ? { ...look, headgear: undefined } : look;
    const appearance = APPEARANCES[kind]({ look: { ...bare, [part]: choice } });
    return FROM_ABOVE.includes(part) ? (
      <Figure appearance={appearance} />
    ) : (
      <Portrait appearance={appearance} />
    );
  }

  return (
    <div class="look-picker" {...anchor(path)}>
      <div class="look-parts">
        {parts.map(([key, field]) => (
          <Button key={key} quiet aria-pressed={key === part} onClick={() => setChosen(key)}>
            {labelOf(field).name}
          </Button>
        ))}
      </div>
      <PicturePicker key={part} path={[...path, part]} picture={picture} />
      <div class="form-grid">
        {fields
          .filter(([, field]) => field.kind === "colour")
          .map(([key]) => (
            <Paint key={key} path={[...path, key]} drawn={drawn[key]} />
          ))}
      </div>
    </div>
  );
}

function Paint({ path, drawn }: { readonly path: Path; readonly drawn: string | undefined }) {
  return <ColourField slot={useSlot(path)} fallback={drawn} />;
}
