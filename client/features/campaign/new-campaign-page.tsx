import { useState } from "preact/hooks";
import { useLocation, useRoute } from "preact-iso/router";
import { campaignPath } from "../../../shared/protocol/campaigns.ts";
import type { CampaignPages } from "../../board/campaign-pages.ts";
import type { GameEntry } from "../../board/game-view.ts";
import { findGame } from "../../games/registry.ts";
import { createCampaign } from "../../net/campaign-session.ts";
import { NameForm } from "../../ui/forms/field-form.tsx";
import { Lazy } from "../../ui/page/lazy.tsx";
import { NotFoundPage } from "../../ui/page/notice.tsx";
import { Page } from "../../ui/page/site-header.tsx";
import { Heading } from "./heading.tsx";

export function NewCampaignPage() {
  const entry = findGame(useRoute().params.game);
  if (!entry?.campaign) return <NotFoundPage />;
  return (
    <Page title="Start a campaign" class="campaign">
      <Lazy load={entry.campaign.pages}>{(pages) => <NewCampaign entry={entry} pages={pages} />}</Lazy>
    </Page>
  );
}

interface NewCampaignProps {
  readonly entry: GameEntry;
  readonly pages: CampaignPages;
}

function NewCampaign({ entry, pages: { rules, Options, Route } }: NewCampaignProps) {
  const { route } = useLocation();
  const [options, setOptions] = useState(() => rules.options.parse({}));
  return (
    <div class="campaign-layout">
      <Heading entry={entry} title={rules.title}>
        {entry.campaign?.blurb}
      </Heading>
      <section class="panel campaign-new" aria-labelledby="new-campaign">
        <h2 id="new-campaign">Start a campaign</h2>
        <Options options={options} onChange={setOptions} />
        <NameForm
          action="Create the campaign"
          onSubmit={async (name) => route(campaignPath(await createCampaign(entry.id, name, options)))}
        />
        <p class="soft">
          Play alone, or send its link to up to {rules.maxMembers - 1} friends. It keeps between evenings, and
          a bot plays for anyone who is away.
        </p>
      </section>
      <Route state={rules.start(options, "preview")} />
    </div>
  );
}
