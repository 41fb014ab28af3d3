import { useState } from "preact/hooks";
import rotation from "~icons/game-icons/clockwise-rotation";
import type { TileCard } from "../../../../../shared/games/horror/content/cards.ts";
import { MAX_DECALS, tileLook } from "../../../../../shared/games/horror/content/looks.ts";
import { DECALS, PROPS } from "../../../../../shared/games/horror/content/props.ts";
import type { Path } from "../../../../../shared/util/paths.ts";
import type { Art } from "../../../../board/canvas/sprite.ts";
import { Icon } from "../../../../ui/display/icon.tsx";
import { propLibrary } from "../../art/rooms/props/load.ts";
import { useDraft } from "../draft/context.ts";
import { wordsOf } from "../draft/names.ts";
import { anchor } from "../draft/paths.ts";
import { FaultMessages } from "../faults/fault-marks.tsx";
import { Fields } from "../forms/field.tsx";
import { Tool } from "../forms/frame.tsx";
import { PicturePicker } from "../forms/pictures.tsx";
import { matches, SearchField } from "./search-field.tsx";
import { ArtThumbnail } from "./thumbnail.tsx";
import { decalSwatch, floorSwatch, propSwatch } from "./tile-drawing.ts";
import { turnedDecal, withDecals } from "./tile-edits.ts";
import { type Kit, Palette } from "./tools.tsx";

interface CatalogueProps<Choice extends string> {
  readonly label: string;
  readonly choices: readonly Choice[];
  readonly chosen: Choice;
  readonly art: (choice: Choice) => Art;
  readonly onChoose: (choice: Choice) => void;
}

/** A palette that is too long to take in, so it can be searched. */
function Catalogue<Choice extends string>({ choices, art, ...palette }: CatalogueProps<Choice>) {
  const [sought, setSought] = useState("");
  const found = choices.filter((choice) => matches(wordsOf(choice), sought));
  return (
    <>
      <SearchField label={`Search the ${palette.label.toLowerCase()}`} value={sought} onInput={setSought} />
      <div class="catalogue">
        <Palette
          {...palette}
          choices={found}
          nameOf={wordsOf}
          picture={(choice) => <ArtThumbnail art={art(choice)} />}
        />
        {found.length === 0 && <p class="hint">Nothing has that name.</p>}
      </div>
    </>
  );
}

interface TileProps {
  readonly tile: TileCard;
  readonly path: Path;
}

function DecalList({ tile, path }: TileProps) {
  const draft = useDraft();
  const { decals = [] } = tile.look;
  if (decals.length === 0) return null;
  return (
    <div {...anchor([...path, "look", "decals"])}>
      <ul class="decal-list" aria-label="Decals on this tile">
        {decals.map((each, index) => (
          <li key={index}>
            {wordsOf(each.decal)}
            <Tool
              label={`Turn ${wordsOf(each.decal)}`}
              repeats
              onClick={() => draft.set(path, withDecals(tile, decals.with(index, turnedDecal(each))))}
            >
              <Icon svg={rotation} />
            </Tool>
            <Tool
              label={`Remove ${wordsOf(each.decal)}`}
              onClick={() => draft.set(path, withDecals(tile, decals.toSpliced(index, 1)))}
            >
              ×
            </Tool>
          </li>
        ))}
      </ul>
      {decals.length >= MAX_DECALS && (
        <p class="hint">A tile holds {MAX_DECALS} decals. Remove one to paint another.</p>
      )}
    </div>
  );
}

function FloorOptions({ tile, path }: TileProps) {
  const look = [...path, "look"];
  const swatchOf = (floor: unknown) =>
    floorSwatch({ ...tile.look, floor: tileLook.shape.floor.parse(floor) });
  return (
    <>
      <h3>Floor and walls</h3>
      <PicturePicker path={[...look, "floor"]} picture={(floor) => <ArtThumbnail art={swatchOf(floor)} />} />
      <Fields path={look} only={["colour", "building"]} />
    </>
  );
}

interface OptionsProps extends TileProps {
  readonly kit: Kit;
  readonly onChange: (change: Partial<Kit>) => void;
}

/** The choices of the tool in hand. A tool that has none leaves room for the floor's. */
export function ToolOptions({ kit, onChange, ...about }: OptionsProps) {
  const library = propLibrary.value;
  const faults = useDraft().faultsWithin([...about.path, "look"]);
  return (
    <div class="tool-options">
      {kit.tool === "furniture" ? (
        <Catalogue
          key="props"
          label="Props"
          choices={PROPS}
          chosen={kit.prop}
          art={(prop) => propSwatch(library, prop)}
          onChoose={(prop) => onChange({ prop })}
        />
      ) : kit.tool === "decal" ? (
        <>
          <DecalList {...about} />
          <Catalogue
            key="decals"
            label="Decals"
            choices={DECALS}
            chosen={kit.decal}
            art={(decal) => decalSwatch(library, decal)}
            onChoose={(decal) => onChange({ decal })}
          />
        </>
      ) : (
        <FloorOptions {...about} />
      )}
      <FaultMessages faults={faults} />
    </div>
  );
}
