import { useRef, useState } from "preact/hooks";
import type { Trigger } from "../../../../../shared/games/horror/content/mission.ts";
import type { Pack } from "../../../../../shared/games/horror/content/pack.ts";
import { must } from "../../../../../shared/util/collections.ts";
import type { Path } from "../../../../../shared/util/paths.ts";
import { valueAt } from "../../../../../shared/util/paths.ts";
import { Button } from "../../../../ui/forms/button.tsx";
import { Select } from "../../../../ui/forms/select.tsx";
import { announce } from "../../../../ui/page/announcer.ts";
import { useDraft } from "../draft/context.ts";
import { nameOf } from "../draft/names.ts";
import { pathKey } from "../draft/paths.ts";
import { mayTurnUp, type Piece, place, roomsOf, sourcesOf } from "./placing.ts";
import { describeTrigger, namesFor } from "./sentences.ts";
import "./placement.css";

function describeSource(pack: Pack, path: Path): string {
  const [part, id, list] = path;
  if (part === "tiles") return `It is in the room “${nameOf(pack, part, String(id))}”`;
  if (list === "objectives") return `It is the reward for “${valueAt(pack, [...path, "text"])}”`;
  return describeTrigger(valueAt(pack, path) as Trigger, namesFor({ pack, path: path.slice(0, 2) }));
}

interface PlacementProps {
  readonly mission: string;
  readonly piece: Piece;
  /** Even once it has a place. */
  readonly offersMore?: boolean;
}

/** How a card gets onto a mission's board, and a way to put it there. */
export function Placement({ mission, piece, offersMore }: PlacementProps) {
  const draft = useDraft();
  const pack = draft.pack.value;
  const rooms = roomsOf(must(pack.missions[mission], "mission"));
  const element = useRef<HTMLFieldSetElement>(null);
  const [chosen, setChosen] = useState("");
  const room = rooms.includes(chosen) ? chosen : must(rooms[0], "room");
  const sources = sourcesOf(pack, mission, piece);
  const [name, title] = [nameOf(pack, piece.part, piece.id), nameOf(pack, "missions", mission)];
  const isPlaced = sources.length > 0;
  const isMissing = !isPlaced && !mayTurnUp(pack, mission, piece);
  const status = isMissing
    ? `Nothing brings it into “${title}” yet.`
    : `It has no fixed place in “${title}”, but may turn up.`;

  function put() {
    place(draft, mission, piece, room);
    // The button may go, so the link to the new trigger takes the focus.
    requestAnimationFrame(() => element.current?.querySelector("button")?.focus());
    announce(`${name} is now in ${nameOf(pack, "tiles", room)}.`);
  }

  return (
    <fieldset ref={element} class="placement" data-missing={isMissing} aria-label={`Where ${name} is`}>
      <p>{isPlaced ? `In “${title}”:` : status}</p>
      {sources.map((path) => (
        <button key={pathKey(path)} type="button" class="link" onClick={() => draft.goTo(path)}>
          {describeSource(pack, path)}
        </button>
      ))}
      {(offersMore || !isPlaced) && (
        <div class="placement-form">
          <Select
            label="Room to put it in"
            hideLabel
            value={room}
            choices={rooms.map((id) => [id, nameOf(pack, "tiles", id)])}
            onChange={setChosen}
          />
          <Button primary={isMissing} onClick={put}>
            {isPlaced ? "Put more in this room" : "Put it in this room"}
          </Button>
        </div>
      )}
    </fieldset>
  );
}
