import type { Trigger } from "../../../../../shared/games/horror/content/mission.ts";
import type { Cards } from "../../../../../shared/games/horror/content/pack.ts";
import { Button } from "../../../../ui/forms/button.tsx";
import { useDraft } from "../draft/context.ts";
import type { Draft } from "../draft/draft.ts";
import { isWithin } from "../draft/paths.ts";
import "./fault-marks.css";

interface Remedy {
  readonly label: string;
  run(draft: Draft, mission: string, id: string): void;
}

/** Adds a trigger for the start of the match, and shows it, as that is where the author can change when and where. */
function atSetUp(label: string, effectOf: (id: string) => Trigger["effects"][number]): Remedy {
  return {
    label,
    run(draft, mission, id) {
      const path = [
        "missions",
        mission,
        "triggers",
        draft.pack.peek().missions[mission]?.triggers.length ?? 0,
      ];
      draft.set(path, { on: { type: "setUp" }, effects: [effectOf(id)] } satisfies Trigger);
      draft.goTo(path);
    },
  };
}

const REMEDIES: Partial<Record<keyof Cards, Remedy>> = {
  tiles: { label: "Lay it on the map", run: (draft, mission) => draft.goTo(["missions", mission, "map"]) },
  monsters: atSetUp("Put it in the mission", (id) => ({ type: "spawn", monsters: [id], room: "far" })),
  sites: atSetUp("Put it in the mission", (site) => ({ type: "site", site, room: "far" })),
  survivors: atSetUp("Put it in the mission", (survivor) => ({ type: "join", survivor, room: "here" })),
  items: atSetUp("Put it in the mission", (item) => ({ type: "give", item, room: "far" })),
  decks: atSetUp("Put it in the mission", (deck) => ({ type: "cache", deck, room: "far" })),
};

/** Says that a card is not in play, with the shortest way to change that. */
export function UnusedNote({ collection, id }: { readonly collection: keyof Cards; readonly id: string }) {
  const draft = useDraft();
  const note = draft.notes.value.find(({ path }) => path.length === 2 && isWithin(path, [collection, id]));
  const [remedy, mission] = [REMEDIES[collection], draft.mission.value];
  if (!note) return null;
  return (
    <p class="unused-note">
      <span class="soft">{note.message}</span>
      {remedy && mission && <Button onClick={() => remedy.run(draft, mission, id)}>{remedy.label}</Button>}
    </p>
  );
}
