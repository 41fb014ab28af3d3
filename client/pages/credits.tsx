import { games, rulesPath } from "../games/registry.ts";
import { Page } from "../ui/page/site-header.tsx";
import "../ui/page/prose.css";
import "./reading.css";

export function CreditsPage() {
  return (
    <Page title="Credits" class="reading prose">
      <h1>Credits</h1>
      <p>Holdout is free software under the MIT licence.</p>
      <h2>Games</h2>
      <p>These are unofficial adaptations. Each rulebook credits the original, and marks what is ours.</p>
      <p class="credits-games">
        {games.map((game) => (
          <a key={game.id} class="button" href={`${rulesPath(game)}#credits`}>
            {game.title}
          </a>
        ))}
      </p>
      <h2>Art and type</h2>
      <p>
        The icons, and the zombie on the cover of Survival Horror, are by Lorc, Delapouite and the{" "}
        <a href="https://game-icons.net/about.html#authors">other artists of game-icons.net</a>, under{" "}
        <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>. We have recoloured them.
      </p>
      <p>
        Barlow and Barlow Condensed are by Jeremy Tribby and the Barlow Project Authors, under the{" "}
        <a href="https://openfontlicense.org/">SIL Open Font License 1.1</a>.
      </p>
      <h2>Software</h2>
      <p>Rooms run on Colyseus, boards on Phaser and pages on Preact. ZzFX synthesises many of the sounds.</p>
    </Page>
  );
}
