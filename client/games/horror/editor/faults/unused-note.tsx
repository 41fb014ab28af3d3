import type { Cards } from "../../../../../shared/games/horror/content/pack.ts";
import { useDraft } from "../draft/context.ts";
import { isWithin } from "../draft/paths.ts";
import "./fault-marks.css";

/** The sheets of the other cards say where each is in the mission, and can put it there. */
const NOTED: readonly (keyof Cards)[] = ["decks", "events", "talents", "shapes"];

/** Says that a card is not in play. */
export function UnusedNote({ collection, id }: { readonly collection: keyof Cards; readonly id: string }) {
  const draft = useDraft();
  const note = draft.notes.value.find(({ path }) => path.length === 2 && isWithin(path, [collection, id]));
  if (!note || !NOTED.includes(collection)) return null;
  return <p class="unused-note soft">{note.message}</p>;
}
