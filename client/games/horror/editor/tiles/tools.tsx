import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import broom from "~icons/game-icons/broom";
import type { TileCard } from "../../../../../shared/games/horror/content/cards.ts";
import type { Decal, Prop } from "../../../../../shared/games/horror/content/props.ts";
import { Icon } from "../../../../ui/display/icon.tsx";
import { spawnArt } from "../../art/markers.ts";
import { doorArt } from "../../art/rooms/doors.ts";
import { propLibrary } from "../../art/rooms/props/load.ts";
import { MARK, SEARCH } from "../../art/tokens.ts";
import { BRUSHES, type Brush, decalBrush, propBrush } from "./brushes.ts";
import { ArtThumbnail } from "./thumbnail.tsx";
import { decalSwatch, propSwatch, SPOT, wallArt } from "./tile-drawing.ts";
import "../forms/pictures.css";

/** In the order of the toolbar. */
export const TOOLS = {
  wall: { name: "Wall", help: "Click an edge, or drag along a line. Paint a wall again to take it away." },
  door: { name: "Door", help: "Click the middle of a side. Paint a door again to wall it up." },
  blockedDoor: {
    name: "Blocked door",
    help: "Click the middle of a side, for a door that starts boarded up.",
  },
  wayOut: {
    name: "Way out",
    help: "Click the middle of a side, for the locked door that survivors leave by.",
  },
  furniture: { name: "Furniture", help: "Click or drag over squares. Nobody can stand on furniture." },
  decal: { name: "Decal", help: "Drag from corner to corner. A decal is only paint on the floor." },
  spawn: { name: "Spawn mark", help: "Click the squares on which monsters appear." },
  search: { name: "Search mark", help: "Click the squares that survivors can search for an item." },
  spot: { name: "Item spot", help: "Click the square on which the room's item lies." },
  start: {
    name: "Start",
    help: "Click a square for each survivor, in turn order. Only a map's first tile needs these.",
  },
  erase: { name: "Erase", help: "Click or drag over what should go. The right mouse button always erases." },
} as const;

/** What the author has in hand. It outlasts the choice of a tile. */
export interface Kit {
  readonly tool: keyof typeof TOOLS;
  readonly prop: Prop;
  readonly decal: Decal;
}

export function useKit(): [Kit, (change: Partial<Kit>) => void] {
  const [kit, setKit] = useState<Kit>({ tool: "wall", prop: "desk", decal: "rug" });
  return [kit, (change) => setKit((old) => ({ ...old, ...change }))];
}

export function brushOf({ tool, prop, decal }: Kit): Brush {
  if (tool === "furniture") return propBrush(prop);
  return tool === "decal" ? decalBrush(decal) : BRUSHES[tool];
}

interface PaletteProps<Choice extends string> {
  readonly label: string;
  readonly choices: readonly Choice[];
  readonly chosen: Choice;
  readonly nameOf: (choice: Choice) => string;
  readonly picture: (choice: Choice) => ComponentChildren;
  readonly onChoose: (choice: Choice) => void;
}

export function Palette<Choice extends string>({
  label,
  choices,
  chosen,
  nameOf,
  picture,
  onChoose,
}: PaletteProps<Choice>) {
  const group = useId();
  return (
    <fieldset class="picture-picker palette" aria-label={label}>
      {choices.map((choice) => (
        <label key={choice}>
          <input type="radio" name={group} checked={choice === chosen} onChange={() => onChoose(choice)} />
          {picture(choice)}
          <span>{nameOf(choice)}</span>
        </label>
      ))}
    </fieldset>
  );
}

export function toolPicture(kit: Kit, tile: TileCard): ComponentChildren {
  if (kit.tool === "erase") return <Icon svg={broom} />;
  const arts = {
    wall: wallArt(tile),
    door: doorArt("closed"),
    blockedDoor: doorArt("blocked"),
    wayOut: doorArt("locked"),
    furniture: propSwatch(propLibrary.value, kit.prop),
    decal: decalSwatch(propLibrary.value, kit.decal),
    spawn: MARK,
    search: SEARCH,
    spot: SPOT,
    start: spawnArt(1),
  };
  return <ArtThumbnail art={arts[kit.tool]} />;
}
