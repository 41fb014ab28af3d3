import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import skull from "~icons/game-icons/broken-skull";
import hourglass from "~icons/game-icons/empty-hourglass";
import laurels from "~icons/game-icons/laurels-trophy";
import { MAX_RATING } from "../../../shared/engine/missions.ts";
import { matchPath } from "../../../shared/protocol/codes.ts";
import { newDraftPath } from "../../../shared/protocol/drafts.ts";
import type { MissionSummary } from "../../../shared/protocol/missions.ts";
import { must, times } from "../../../shared/util/collections.ts";
import { capitalised, formatList } from "../../../shared/util/text.ts";
import { findGame } from "../../games/registry.ts";
import { rememberedName } from "../../net/identity.ts";
import { createBotMatch, createMatch } from "../../net/matches.ts";
import { CardDialog } from "../../ui/dialogs/dialog.tsx";
import { Icon } from "../../ui/display/icon.tsx";
import { ActionButton } from "../../ui/forms/button.tsx";
import { NameForm } from "../../ui/forms/field-form.tsx";
import { useSettled } from "../../ui/hooks.ts";

const RATINGS = ["Straightforward", "Tricky", "Demanding"];

interface MissionCardProps {
  readonly mission: MissionSummary;
  /** The one to play at. */
  readonly difficulty: string;
  /** Those that the player has won at. */
  readonly beaten: readonly string[];
}

export function MissionCard({ mission, difficulty, beaten }: MissionCardProps) {
  const { route } = useLocation();
  const [asksName, setAsksName] = useState(false);
  const { id, name, goal, minutes, rating, game, difficulties } = mission;
  const { playNow, missionPicture } = must(findGame(game), `entry of ${game}`);
  const picture = useSettled(must(missionPicture, `picture of ${id}`));
  const chosen = must(difficulties.find((each) => each.id === difficulty) ?? difficulties[0], "difficulty");

  async function playAlone() {
    const body = { level: playNow.level, atOnce: true, mission: { id, difficulty: chosen.id } };
    route(matchPath(await createBotMatch(playNow.queue, body)));
  }

  async function openTable(hostName: string) {
    route(matchPath(await createMatch(game, hostName, false, chosen.options)));
  }

  return (
    <li class="picture-card">
      <div class="picture-card-art">{picture?.status === "fulfilled" && <picture.value mission={id} />}</div>
      <h3>{name}</h3>
      {beaten.length > 0 && (
        <p class="mission-card-beaten">
          <Icon svg={laurels} /> Beaten on {formatList(beaten.map(capitalised))}
        </p>
      )}
      <p class="mission-card-facts">
        <span>
          <Icon svg={hourglass} /> About {minutes} minutes
        </span>
        <span>
          {times(MAX_RATING, (mark) => (
            <span key={mark} class={mark < rating ? undefined : "mission-card-unmarked"}>
              <Icon svg={skull} />
            </span>
          ))}{" "}
          {RATINGS[rating - 1]}
        </span>
      </p>
      <p class="soft">{goal}</p>
      <div class="mission-card-actions">
        <ActionButton primary onClick={playAlone}>
          Play with bots <span class="visually-hidden">in {name}</span>
        </ActionButton>
        <ActionButton
          onClick={async () => (rememberedName() ? openTable(rememberedName()) : setAsksName(true))}
        >
          Open a table <span class="visually-hidden">for {name}</span>
        </ActionButton>
        <a
          class="button button-quiet"
          href={newDraftPath("mission", id)}
          aria-label={`Edit a copy of ${name}`}
          title="Edit a copy"
        >
          Edit
        </a>
      </div>
      {asksName && (
        <CardDialog title="What should your friends call you?" onClose={() => setAsksName(false)}>
          <NameForm action="Open the table" onSubmit={openTable} />
        </CardDialog>
      )}
    </li>
  );
}
