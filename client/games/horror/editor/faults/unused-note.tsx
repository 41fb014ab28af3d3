import type { Cards } from "../../../../../shared/games/horror/content/pack.ts";
import { Button } from "../../../../ui/forms/button.tsx";
import { useDraft } from "../draft/context.ts";
import { isWithin } from "../draft/paths.ts";
import "./fault-marks.css";

/** The sheets of the other cards say where each is in the mission, and can put it there. */
const NOTED: readonly (keyof Cards)[] = ["tiles", "decks", "events", "talents", "shapes"];

/** Says that a card is not in play. */
export function UnusedNote({ collection, id }: { readonly collection: keyof Cards; readonly id: string }) {
  const draft = useDraft();
  const note = draft.notes.value.find(({ path }) => path.length === 2 && isWithin(path, [collection, id]));
  const mission = draft.mission.value;
  if (!note || !NOTED.includes(collection)) return null;
  return (
    <p class="unused-note">
      <span class="soft">{note.message}</span>
      {collection === "tiles" && mission && (
        <Button onClick={() => draft.goTo(["missions", mission, "map"])}>Lay it on the map</Button>
      )}
    </p>
  );
}
