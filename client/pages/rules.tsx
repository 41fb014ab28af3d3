import { useRoute } from "preact-iso/router";
import { RulebookText } from "../features/rulebook/rulebook-text.tsx";
import { findGame } from "../games/registry.ts";
import { Lazy } from "../ui/page/lazy.tsx";
import { NotFoundPage } from "../ui/page/notice-page.tsx";
import { SiteHeader } from "../ui/page/site-header.tsx";
import "./reading.css";

export function RulesPage() {
  const game = findGame(useRoute().params.game);
  if (!game) return <NotFoundPage />;
  return (
    <>
      <SiteHeader title={`${game.title} rules`} />
      <main class="reading">
        <Lazy load={game.rulebook}>
          {(rulebook) => (
            <RulebookText
              rulebook={rulebook}
              openAt={location.hash.slice(1)}
              onJump={(anchor) => history.replaceState(null, "", `#${anchor}`)}
            />
          )}
        </Lazy>
      </main>
    </>
  );
}
