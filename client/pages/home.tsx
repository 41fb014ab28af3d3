import { useLocation } from "preact-iso/router";
import meeple from "~icons/game-icons/meeple";
import { Refused, refuse } from "../../shared/engine/refusal.ts";
import { campaignPath, parseCampaignCode } from "../../shared/protocol/campaigns.ts";
import { CODE_LENGTH, matchPath, parseCode } from "../../shared/protocol/codes.ts";
import { deviceLinkPath, parseDeviceLink } from "../../shared/protocol/devices.ts";
import { LEADERBOARD_PATH } from "../../shared/protocol/ratings.ts";
import { GameBox } from "../features/lobby/game-box.tsx";
import { Lobby } from "../features/lobby/lobby.tsx";
import { AppWelcome } from "../features/me/app-welcome.tsx";
import { MyMatches } from "../features/me/my-matches.tsx";
import { RecoveryOffer } from "../features/me/recovery-offer.tsx";
import { useVisitor } from "../features/me/visitor.ts";
import { QuickMatch } from "../features/queue/quick-match.tsx";
import { games } from "../games/registry.ts";
import { Icon } from "../ui/display/icon.tsx";
import { FieldForm } from "../ui/forms/field-form.tsx";
import { SiteHeader } from "../ui/page/site-header.tsx";
import "./home.css";

const NOT_A_CODE = refuse(
  "malformed",
  `That is not a table's code or link. A code has ${CODE_LENGTH} letters and digits`,
);

export function HomePage() {
  const { route } = useLocation();
  const { value: visitor, refusal } = useVisitor();
  const name = visitor?.identity?.name;
  const matches = visitor?.matches ?? [];
  const campaigns = visitor?.campaigns ?? [];
  const hasPlayed = matches.length + campaigns.length > 0;
  const isNewcomer = visitor !== undefined && !hasPlayed;

  function join(typed: string) {
    const secret = parseDeviceLink(typed);
    if (secret !== undefined) return route(deviceLinkPath(secret));
    const code = parseCode(typed);
    if (code) return route(matchPath(code));
    // Any twelve letters would pass for a campaign's code, so only its link is taken.
    const campaign = typed.includes(campaignPath("")) && parseCampaignCode(typed);
    if (!campaign) throw new Refused(NOT_A_CODE);
    route(campaignPath(campaign));
  }

  return (
    <div class="home">
      <SiteHeader>
        <a class="button button-quiet home-leaderboard" href={LEADERBOARD_PATH}>
          Leaderboard
        </a>
        <a class="button button-quiet home-me" href="/me">
          <Icon svg={meeple} /> <bdi>{name ?? "You"}</bdi>
        </a>
      </SiteHeader>
      <main>
        <header class="home-pitch">
          <div>
            <h1>Tabletop skirmish games, a link away</h1>
            <p class="soft">
              No account and nothing to install. Bring your friends,{" "}
              <a href="#quick-match">meet new players</a>, or just <a href="#lobby">watch</a>.
            </p>
          </div>
          <FieldForm label="Invited? Table code or link" action="Join" autocomplete="off" onSubmit={join} />
        </header>
        {visitor && !visitor.identity && <AppWelcome />}
        {refusal && (
          <p class="home-note" role="alert">
            Your matches could not be fetched. {refusal.message}
          </p>
        )}
        {hasPlayed && <MyMatches matches={matches} campaigns={campaigns} />}
        {visitor?.identity && <RecoveryOffer />}
        <div class="home-games">
          {games.map((game, index) => (
            <GameBox key={game.id} game={game} isFirstStep={isNewcomer && index === 0} />
          ))}
        </div>
        <QuickMatch />
        <Lobby />
        <p class="home-note soft">
          {!hasPlayed && (
            <span>
              Played here before? <a href="/me">Get your matches back</a>
            </span>
          )}
          <a href="/replay">Open a replay file</a>
        </p>
      </main>
      <footer class="soft">
        Free software under the MIT licence. <a href="/credits">Credits</a>
      </footer>
    </div>
  );
}
