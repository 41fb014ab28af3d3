import { useEffect, useRef, useState } from "preact/hooks";
import { useLocation, useRoute } from "preact-iso/router";
import { type CampaignView, campaignPath, parseCampaignCode } from "../../../shared/protocol/campaigns.ts";
import { matchPath } from "../../../shared/protocol/codes.ts";
import { must } from "../../../shared/util/collections.ts";
import type { CampaignPages } from "../../board/campaign-pages.ts";
import type { GameEntry } from "../../board/game-view.ts";
import { findGame } from "../../games/registry.ts";
import type { CampaignSession } from "../../net/campaign-session.ts";
import { refusalOf } from "../../net/http.ts";
import { ConfirmButton } from "../../ui/dialogs/confirm.tsx";
import { useMediaQuery } from "../../ui/hooks.ts";
import { Invitation } from "../../ui/invitation.tsx";
import { Lazy } from "../../ui/page/lazy.tsx";
import { NoticePage, Waiting } from "../../ui/page/notice.tsx";
import { Page } from "../../ui/page/site-header.tsx";
import { RecoveryOffer } from "../me/recovery-offer.tsx";
import { ActionBar } from "./action-bar.tsx";
import { Heading } from "./heading.tsx";
import { LatestChapter, Story } from "./story.tsx";
import { useCampaign } from "./use-campaign.ts";

export function CampaignPage() {
  const code = parseCampaignCode(useRoute().params.code ?? "");
  return code ? <OpenCampaign key={code} code={code} /> : <CampaignNotFound />;
}

function CampaignNotFound() {
  return (
    <NoticePage title="Campaign not found">
      No campaign has this link. Check it for a slip: a campaign also goes when its last player leaves.
    </NoticePage>
  );
}

function OpenCampaign({ code }: { readonly code: string }) {
  const { session, refusal } = useCampaign(code);
  const view = session.view.value;
  useEntryToMatch(session);
  if (refusal?.code === "unknown-table") return <CampaignNotFound />;
  if (!view) {
    return (
      <Page>
        <Waiting>{refusal ? `${refusal.message} Still trying` : "Finding the campaign"}</Waiting>
      </Page>
    );
  }
  const entry = must(findGame(view.game), `entry of ${view.game}`);
  return (
    <Page title={`${entry.title} campaign`} class="campaign">
      <Lazy load={must(entry.campaign, `campaign of ${view.game}`).pages}>
        {(pages) => (
          <Campaign session={session} view={view} entry={entry} pages={pages} trouble={refusal?.message} />
        )}
      </Lazy>
    </Page>
  );
}

/** Takes a member to a match that starts while the page is open. One that was already under way is only offered. */
function useEntryToMatch({ view, me }: CampaignSession): void {
  const { route } = useLocation();
  const earlier = useRef<CampaignView>(undefined);
  const current = view.value;
  useEffect(() => {
    const before = earlier.current;
    earlier.current = current;
    if (before && current?.match && current.match !== before.match && me.value)
      route(matchPath(current.match));
  }, [current]);
}

interface CampaignProps {
  readonly session: CampaignSession;
  readonly view: CampaignView;
  readonly entry: GameEntry;
  readonly pages: CampaignPages;
  /** Why the page is not up to date. */
  readonly trouble: string | undefined;
}

function Campaign({ session, view, entry, pages, trouble }: CampaignProps) {
  const { route } = useLocation();
  const [refused, setRefused] = useState<string>();
  const { rules, Route, Party, Choices } = pages;
  const { state, members, progress, code } = view;
  const shown = { state, members, me: session.me.value?.id };
  const story = { title: rules.title, chapters: rules.story(state), view };
  const hasEnded = progress.phase === "ended";
  // In one column the side comes last, which is too far down for the party, and for a new campaign's link.
  const isNarrow = useMediaQuery("(width < 60rem)");
  const invitesFirst = isNarrow && shown.me !== undefined && progress.played === 0;
  const invitation = !hasEnded && <Invitation to="campaign" path={campaignPath(code)} />;

  function attempt(request: Promise<unknown>) {
    setRefused(undefined);
    request.catch((error) => setRefused(refusalOf(error).message));
  }

  return (
    <>
      <div class="campaign-layout">
        <Heading entry={entry} title={rules.title} facts={pages.factsOf(state)}>
          {progress.summary}
        </Heading>
        {progress.phase !== "playing" && <LatestChapter {...story} />}
        {invitesFirst && invitation}
        <Route state={state} />
        <div id="choices" class="campaign-main">
          {progress.phase === "between" && (
            <Choices {...shown} onChoose={(choice) => attempt(session.choose(choice))} />
          )}
          {isNarrow && !hasEnded && <Party {...shown} />}
          <Story {...story} />
        </div>
        <div class="campaign-side">
          {!invitesFirst && invitation}
          {(!isNarrow || hasEnded) && <Party {...shown} />}
          {shown.me && progress.played > 0 && <RecoveryOffer />}
          {shown.me && (
            <ConfirmButton
              quiet
              question="Leave the campaign?"
              no="Stay"
              yes="Leave the campaign"
              onYes={() => attempt(session.leave().then(() => route("/")))}
            >
              {members.length === 1
                ? "You are its last player, so it is deleted, and its story with it."
                : "The others go on without you. To miss an evening you need not leave: a bot plays for you."}
            </ConfirmButton>
          )}
        </div>
      </div>
      <ActionBar
        session={session}
        view={view}
        isFull={members.length >= rules.maxMembers}
        problem={trouble ?? refused}
        attempt={attempt}
      />
    </>
  );
}
