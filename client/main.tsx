import "./platform/no-eval.ts";
import { type ComponentType, render } from "preact";
import { useEffect } from "preact/hooks";
import { LocationProvider, Route, Router } from "preact-iso/router";
import { cleanAddress } from "../shared/protocol/paths.ts";
import { renewPush } from "./features/push/subscription.ts";
import { identityEpoch, watchIdentity } from "./net/identity.ts";
import { CreditsPage } from "./pages/credits.tsx";
import { HomePage } from "./pages/home.tsx";
import { MatchPage } from "./pages/match.tsx";
import { RulesPage } from "./pages/rules.tsx";
import { recoverLostFocus } from "./ui/input/focus.ts";
import { guardInput } from "./ui/input/input-guard.ts";
import { Lazy } from "./ui/page/lazy.tsx";
import { NotFoundPage } from "./ui/page/notice.tsx";
import { showScrollCues } from "./ui/page/scroll-cues.ts";
import { unlockAudioOnGesture } from "./ui/sound.ts";

/** A page whose code is fetched on the first visit to it. */
function lazy(load: () => Promise<ComponentType>): ComponentType {
  return () => <Lazy load={load}>{(Page) => <Page />}</Lazy>;
}

const ReplayPage = lazy(async () => (await import("./features/replay/replay-page.tsx")).ReplayPage);
const ReplayFilePage = lazy(async () => (await import("./features/replay/file-page.tsx")).ReplayFilePage);
const LearnPage = lazy(async () => (await import("./features/learn/learn-page.tsx")).LearnPage);
const MePage = lazy(async () => (await import("./features/me/me-page.tsx")).MePage);
const LinkPage = lazy(async () => (await import("./features/me/link-page.tsx")).LinkPage);
const LeaderboardPage = lazy(
  async () => (await import("./features/profile/leaderboard-page.tsx")).LeaderboardPage,
);
const MissionsPage = lazy(async () => (await import("./features/missions/missions-page.tsx")).MissionsPage);
const CampaignPage = lazy(async () => (await import("./features/campaign/campaign-page.tsx")).CampaignPage);
const NewCampaignPage = lazy(
  async () => (await import("./features/campaign/new-campaign-page.tsx")).NewCampaignPage,
);
const EditorPage = lazy(async () => (await import("./pages/editor.tsx")).EditorPage);
const PackPage = lazy(async () => (await import("./features/packs/pack-page.tsx")).PackPage);
const WorkshopPage = lazy(async () => (await import("./pages/workshop.tsx")).WorkshopPage);
const ProfilePage = lazy(async () => (await import("./features/profile/profile-page.tsx")).ProfilePage);

/** Keyed, so that nothing of a player is left on screen, or connected, once this browser is no longer theirs. */
function Pages() {
  const epoch = identityEpoch.value;
  useEffect(() => {
    // The notice of a sign-out is at the top.
    if (epoch > 0) scrollTo(0, 0);
  }, [epoch]);
  return (
    <Router key={epoch}>
      <Route path="/" component={HomePage} />
      <Route path="/t/:code" component={MatchPage} />
      <Route path="/missions" component={MissionsPage} />
      <Route path="/workshop" component={WorkshopPage} />
      <Route path="/workshop/:draft" component={EditorPage} />
      <Route path="/campaign/:game" component={NewCampaignPage} />
      <Route path="/n/:code" component={CampaignPage} />
      <Route path="/packs/:id" component={PackPage} />
      <Route path="/r/:code" component={ReplayPage} />
      <Route path="/replay" component={ReplayFilePage} />
      <Route path="/me" component={MePage} />
      <Route path="/link" component={LinkPage} />
      <Route path="/leaderboard" component={LeaderboardPage} />
      <Route path="/p/:id" component={ProfilePage} />
      <Route path="/rules/:game" component={RulesPage} />
      <Route path="/learn/:game" component={LearnPage} />
      <Route path="/credits" component={CreditsPage} />
      <Route default component={NotFoundPage} />
    </Router>
  );
}

guardInput();
unlockAudioOnGesture();
history.replaceState(history.state, "", cleanAddress(location));
recoverLostFocus();
showScrollCues();
watchIdentity();
renewPush();
render(
  <LocationProvider>
    <Pages />
  </LocationProvider>,
  document.body,
);
