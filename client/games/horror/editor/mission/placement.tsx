import { useState } from "preact/hooks";
import type { Trigger } from "../../../../../shared/games/horror/content/mission.ts";
import type { Pack } from "../../../../../shared/games/horror/content/pack.ts";
import type { Path } from "../../../../../shared/games/horror/validation/fault.ts";
import { must } from "../../../../../shared/util/collections.ts";
import { Button } from "../../../../ui/forms/button.tsx";
import { Select } from "../../../../ui/forms/select.tsx";
import { announce } from "../../../../ui/page/announcer.ts";
import { useDraft } from "../draft/context.ts";
import { nameOf } from "../draft/names.ts";
import { pathKey, valueAt } from "../draft/paths.ts";
import { type Piece, place, roomsOf, sourcesOf } from "./placing.ts";
import { describeTrigger, namesFor } from "./sentences.ts";
import "./placement.css";

function describeSource(pack: Pack, path: Path): string {
  const [part, id, list] = path;
  if (part === "tiles") return `The room ${nameOf(pack, part, String(id))} has it`;
  if (list === "objectives") return `It is the reward for “${valueAt(pack, [...path, "text"])}”`;
  return describeTrigger(valueAt(pack, path) as Trigger, namesFor({ pack, path: path.slice(0, 2) }));
}

/** How a card gets onto a mission's board, and a way to put it there. */
export function Placement({ mission, piece }: { readonly mission: string; readonly piece: Piece }) {
  const draft = useDraft();
  const pack = draft.pack.value;
  const rooms = roomsOf(must(pack.missions[mission], "mission"));
  const [chosen, setChosen] = useState("");
  const room = rooms.includes(chosen) ? chosen : must(rooms[0], "room");
  const sources = sourcesOf(pack, mission, piece);
  const [name, title] = [nameOf(pack, piece.part, piece.id), nameOf(pack, "missions", mission)];

  function put() {
    place(draft, mission, piece, room);
    announce(`${name} is now in ${nameOf(pack, "tiles", room)}.`);
  }

  return (
    <fieldset class="placement" data-placed={sources.length > 0} aria-label={`${name} in ${title}`}>
      <p>
        <b>
          {sources.length > 0 ? `How ${name} comes into ${title}` : `${name} has no place in ${title} yet`}
        </b>
      </p>
      {sources.map((path) => (
        <button key={pathKey(path)} type="button" class="link" onClick={() => draft.goTo(path)}>
          {describeSource(pack, path)}
        </button>
      ))}
      <div class="placement-form">
        <Select
          label="Room to put it in"
          hideLabel
          value={room}
          choices={rooms.map((id) => [id, nameOf(pack, "tiles", id)])}
          onChange={setChosen}
        />
        <Button primary={sources.length === 0} onClick={put}>
          {sources.length > 0 ? "Put more in this room" : "Put it in this room"}
        </Button>
      </div>
    </fieldset>
  );
}
