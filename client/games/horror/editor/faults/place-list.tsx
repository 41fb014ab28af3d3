import { placeOf } from "../../../../../shared/games/horror/validation/place.ts";
import type { Path } from "../../../../../shared/util/paths.ts";
import { useDraft } from "../draft/context.ts";
import { pathKey } from "../draft/paths.ts";
import "./place-list.css";

interface PlaceListProps {
  readonly places: readonly { readonly path: Path; readonly message?: string }[];
  readonly onGo?: () => void;
}

/** Places in the pack, in words, each of which leads to its field. */
export function PlaceList({ places, onGo }: PlaceListProps) {
  const draft = useDraft();
  function go(path: Path) {
    onGo?.();
    draft.goTo(path);
  }
  return (
    <ul class="place-list">
      {places.map(({ path, message }) => (
        <li key={pathKey(path) + message}>
          <button type="button" onClick={() => go(path)}>
            <strong>{placeOf(draft.pack.value, path).replaceAll(" > ", " › ")}</strong> {message}
          </button>
        </li>
      ))}
    </ul>
  );
}
