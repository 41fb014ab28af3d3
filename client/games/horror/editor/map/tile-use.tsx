import { MAX_LAID } from "../../../../../shared/games/horror/content/mission.ts";
import { Button } from "../../../../ui/forms/button.tsx";
import { announce } from "../../../../ui/page/announcer.ts";
import { useDraft } from "../draft/context.ts";
import { nameOf } from "../draft/names.ts";
import { drawTile, layTile, mapOf, mapPath, roleOf, type TileRole } from "./map-actions.ts";
import "./map.css";

function sentenceOf(role: TileRole | undefined, mission: string): string {
  if (role === "laid") return `It is on the map of ${mission}.`;
  if (role === "drawn") return `It is among the tiles to draw in ${mission}.`;
  return role ? `It is the spare tile of ${mission}.` : `It is not in ${mission} yet.`;
}

/** Says what part a tile has in the chosen mission, and gives it one in a click. */
export function TileUse({ tile }: { readonly tile: string }) {
  const draft = useDraft();
  const mission = draft.mission.value;
  if (mission === undefined) return null;
  const map = mapOf(draft, mission);
  const name = nameOf(draft.pack.value, "missions", mission);
  const role = roleOf(map, tile);
  const index = map.layout.findIndex(({ card }) => card === tile);

  const adding = (add: typeof drawTile) => () => {
    add(draft, mission, tile);
    announce(sentenceOf(roleOf(mapOf(draft, mission), tile), name));
  };
  const show = () => draft.goTo([...mapPath(mission), ...(role === "laid" ? ["layout", index] : ["pack"])]);
  // The first button stays as its words change, so that it keeps the focus.
  return (
    <div class="tile-use">
      <p class="hint">{sentenceOf(role, name)}</p>
      <Button
        primary={!role}
        disabled={!role && map.layout.length >= MAX_LAID}
        onClick={role ? show : adding(layTile)}
      >
        {role ? "Show the map" : "Put on the map"}
      </Button>
      {!role && <Button onClick={adding(drawTile)}>Add to the draw</Button>}
    </div>
  );
}
