import type { ComponentType } from "preact";
import rotation from "~icons/game-icons/clockwise-rotation";
import type { TileCard } from "../../../../../shared/games/horror/content/cards.ts";
import { Icon } from "../../../../ui/display/icon.tsx";
import { Button } from "../../../../ui/forms/button.tsx";
import { useDraft } from "../draft/context.ts";
import { anchor } from "../draft/paths.ts";
import { Fields } from "../forms/field.tsx";
import { CardBrowser } from "../layout/card-browser.tsx";
import { Easel } from "./easel.tsx";
import { TileThumbnail, useAllProps } from "./thumbnail.tsx";
import { blankTile, turnedTile } from "./tile-edits.ts";
import { ToolOptions } from "./tool-options.tsx";
import { brushOf, type Kit, Palette, TOOLS, toolPicture, useKit } from "./tools.tsx";
import "./tiles.css";

const TOOL_IDS = Object.keys(TOOLS) as Kit["tool"][];

interface TilesSectionProps {
  /** Shows a tile's part in the mission. The map is built on tiles, so it is handed in. */
  readonly TileUse: ComponentType<{ readonly tile: string }>;
}

export function TilesSection({ TileUse }: TilesSectionProps) {
  const draft = useDraft();
  const [kit, changeKit] = useKit();
  useAllProps();

  function sheetOf(tile: TileCard, id: string) {
    const path = ["tiles", id];
    const paint = (painted: TileCard) =>
      draft.together(() => {
        draft.set([...path, "plan"], painted.plan);
        draft.set([...path, "look"], painted.look);
      });
    return (
      <div class="tile-sheet">
        <div class="painter">
          <div class="painter-tools">
            <Palette
              label="Tools"
              choices={TOOL_IDS}
              chosen={kit.tool}
              nameOf={(tool) => TOOLS[tool].name}
              picture={(tool) => toolPicture({ ...kit, tool }, tile)}
              onChoose={(tool) => changeKit({ tool })}
            />
            <Button quiet data-repeatable aria-label="Turn the tile" onClick={() => paint(turnedTile(tile))}>
              <Icon svg={rotation} /> Turn
            </Button>
          </div>
          <div {...anchor([...path, "plan"])}>
            <Easel tile={tile} brush={brushOf(kit)} help={TOOLS[kit.tool].help} onPaint={paint} />
          </div>
          <div class="painter-side" {...anchor([...path, "look"])}>
            <TileUse tile={id} />
            <ToolOptions kit={kit} onChange={changeKit} tile={tile} path={path} />
          </div>
        </div>
        <Fields path={path} omit={["plan", "look"]} adds="Add a room rule" />
      </div>
    );
  }

  return (
    <CardBrowser collection="tiles" blank={blankTile} picture={(tile) => <TileThumbnail tile={tile} />}>
      {sheetOf}
    </CardBrowser>
  );
}
