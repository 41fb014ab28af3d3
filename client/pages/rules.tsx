import { useRoute } from "preact-iso/router";
import { RulebookText } from "../features/rulebook/rulebook-text.tsx";
import { findGame } from "../games/registry.ts";
import { Lazy } from "../ui/page/lazy.tsx";
import { NotFoundPage } from "../ui/page/notice.tsx";
import { Page } from "../ui/page/site-header.tsx";
import "./reading.css";

export function RulesPage() {
  const game = findGame(useRoute().params.game);
  if (!game) return <NotFoundPage />;
  return (
    <Page title={`${game.title} rules`} class="reading">
      <Lazy load={game.rulebook}>
        {(rulebook) => (
          <RulebookText
            rulebook={rulebook}
            openAt={location.hash.slice(1)}
            onJump={(anchor) => history.replaceState(null, "", `#${anchor}`)}
          />
        )}
      </Lazy>
    </Page>
  );
}
