import { useState } from "preact/hooks";
import { WORKSHOP_PATH } from "../../../shared/protocol/drafts.ts";
import type { BeatenMission, MissionSummary } from "../../../shared/protocol/missions.ts";
import { capitalised } from "../../../shared/util/text.ts";
import { games, newCampaignPath } from "../../games/registry.ts";
import { fetchBeatenMissions, fetchMissions } from "../../net/missions.ts";
import { Select } from "../../ui/forms/select.tsx";
import { useRequest } from "../../ui/hooks.ts";
import { Notice, Waiting } from "../../ui/page/notice.tsx";
import { Page } from "../../ui/page/site-header.tsx";
import { MissionCard } from "./mission-card.tsx";
import "./missions-page.css";

export function MissionsPage() {
  const { value, refusal } = useRequest(() => Promise.all([fetchMissions(), fetchBeatenMissions()]));
  return (
    <Page title="Missions" class="wide-page">
      {value && <Catalogue missions={value[0]} beaten={value[1]} />}
      {refusal && (
        <Notice title="The missions could not be fetched" retry>
          {refusal.message}
        </Notice>
      )}
      {!value && !refusal && <Waiting>Loading</Waiting>}
    </Page>
  );
}

interface CatalogueProps {
  readonly missions: readonly MissionSummary[];
  readonly beaten: readonly BeatenMission[];
}

function Catalogue({ missions, beaten }: CatalogueProps) {
  const difficulties = [...new Set(missions.flatMap((mission) => mission.difficulties.map(({ id }) => id)))];
  const [difficulty, setDifficulty] = useState(difficulties[Math.floor(difficulties.length / 2)] ?? "");
  const headingOf = ({ place, rules }: MissionSummary) => `${place} · ${rules} rules`;
  return (
    <>
      <header class="missions-head">
        <div>
          <h1>Missions</h1>
          <p class="soft">
            You have beaten {beaten.length} of {missions.length}. Make your own in{" "}
            <a href={WORKSHOP_PATH}>the workshop</a>.
          </p>
        </div>
        <Select
          label="Difficulty"
          value={difficulty}
          choices={difficulties.map((id) => [id, capitalised(id)])}
          onChange={setDifficulty}
        />
      </header>
      {games.map(
        (game) =>
          game.campaign && (
            <div key={game.id} class="panel missions-campaign">
              <img src={game.cover} alt="" width="400" height="500" />
              <p>{game.campaign.blurb}</p>
              <a class="button" href={newCampaignPath(game)}>
                Start a campaign
              </a>
            </div>
          ),
      )}
      {[...new Set(missions.map(headingOf))].map((heading) => (
        <section key={heading} class="missions-place" aria-label={heading}>
          <h2 class="eyebrow">{heading}</h2>
          <ul class="picture-cards">
            {missions
              .filter((mission) => headingOf(mission) === heading)
              .map((mission) => (
                <MissionCard
                  key={mission.id}
                  mission={mission}
                  difficulty={difficulty}
                  beaten={beaten.find(({ id }) => id === mission.id)?.difficulties ?? []}
                />
              ))}
          </ul>
        </section>
      ))}
    </>
  );
}
