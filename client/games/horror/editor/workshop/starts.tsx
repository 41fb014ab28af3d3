import { useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { MISSIONS, PACKS } from "../../../../../shared/games/horror/packs/catalogue.ts";
import { draftPath, newDraftPath } from "../../../../../shared/protocol/drafts.ts";
import { pluralize } from "../../../../../shared/util/text.ts";
import { refusalOf } from "../../../../net/http.ts";
import { Button } from "../../../../ui/forms/button.tsx";
import { useListener } from "../../../../ui/hooks.ts";
import { MissionPicture } from "../../setup/mission-picture.tsx";
import { packFrom } from "../files/pack-files.ts";
import { STARTER_ID } from "../origins/copies.ts";
import { createDraft } from "../saving/library.ts";

const STEPS = [
  ["Make it", "Paint rooms, lay out a map, and invent monsters, items and objectives."],
  ["Try it", "Play it at once, or let bots play a hundred matches to see if it is fair."],
  ["Share it", "Publish a link. One click opens a table, with the rules enforced."],
];

export function Beginning() {
  return (
    <header class="workshop-head">
      <div class="workshop-pitch">
        <h1>Workshop</h1>
        <p class="soft">
          Your own missions, tiles and cards for Survival Horror. Start with three rooms that already play.
        </p>
        <div class="workshop-actions">
          <a class="button button-primary" href={newDraftPath("copy", STARTER_ID)}>
            Make a mission
          </a>
          <OpenFile />
        </div>
      </div>
      <ol class="workshop-steps">
        {STEPS.map(([title, text]) => (
          <li key={title}>
            <strong>{title}</strong> <span class="soft">{text}</span>
          </li>
        ))}
      </ol>
    </header>
  );
}

/** A file always becomes a new draft, so it overwrites none. It may also be dropped anywhere on the page. */
function OpenFile() {
  const { route } = useLocation();
  const input = useRef<HTMLInputElement>(null);
  const [failure, setFailure] = useState<string>();

  function open(file: File | undefined) {
    if (!file) return;
    packFrom(file).then(
      (pack) => route(draftPath(createDraft(pack))),
      (error) => setFailure(`${file.name}: ${refusalOf(error).message}`),
    );
  }
  function onChoose({ currentTarget }: { currentTarget: HTMLInputElement }) {
    open(currentTarget.files?.[0]);
    // So that the same file, once mended, can be chosen again.
    currentTarget.value = "";
  }
  useListener(window, "dragover", (event) => event.preventDefault());
  useListener(window, "drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  });
  return (
    <>
      <Button onClick={() => input.current?.click()}>Open a file</Button>
      <input ref={input} type="file" hidden onChange={onChoose} />
      {failure && (
        <p class="error-text action-error" role="alert">
          {failure}
        </p>
      )}
    </>
  );
}

export function Copies() {
  return (
    <section class="workshop-part" aria-labelledby="copies">
      <h2 id="copies">Start from one of ours</h2>
      <ul class="workshop-copies">
        {Object.entries(MISSIONS).map(([id, { pack, mission }]) => (
          <li key={id}>
            <a href={newDraftPath("mission", id)}>
              <span class="workshop-art">
                <MissionPicture mission={id} />
              </span>
              <strong>{mission.name}</strong> <span class="hint">{pack.name} rules</span>
            </a>
          </li>
        ))}
      </ul>
      <div class="workshop-actions">
        {Object.entries(PACKS).map(([id, { name, missions }]) => (
          <a key={id} class="button" href={newDraftPath("copy", id)}>
            Copy all of {name} <span class="hint">{pluralize(Object.keys(missions).length, "mission")}</span>
          </a>
        ))}
      </div>
    </section>
  );
}
