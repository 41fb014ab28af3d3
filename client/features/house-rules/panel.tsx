import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { GameTypes } from "../../../shared/engine/game.ts";
import { type HouseRule, type HouseRules, MAX_HOUSE_RULES } from "../../../shared/engine/house-rules.ts";
import { getOwn, must, without } from "../../../shared/util/collections.ts";
import { pluralize } from "../../../shared/util/text.ts";
import type { GameEntry, GameView } from "../../board/game-view.ts";
import { Button } from "../../ui/forms/button.tsx";
import { useRequest } from "../../ui/hooks.ts";
import { Favourites } from "./favourites.tsx";
import { groupsOf, ruleTitles } from "./groups.ts";
import { lastSet, rememberSet } from "./last-set.ts";
import { RuleGroup } from "./rule-group.tsx";
import "./panel.css";

/** So few need no folding. */
const FEW_RULES = 12;

interface PanelProps {
  readonly entry: GameEntry;
  readonly gameView: GameView;
  readonly options: GameTypes["options"];
  readonly onChange: (options: GameTypes["options"]) => void;
  /** News of the last change. */
  readonly children: ComponentChildren;
}

export function HouseRulesPanel({ entry, gameView, options, onChange, children }: PanelProps) {
  const { game, houseFavourites } = gameView;
  const reviewWith = (houseRules: HouseRules) =>
    must(game.reviewHouseRules?.({ ...options, houseRules }), "house rules");
  const { offered, kept = {} } = must(game.reviewHouseRules?.(options), "house rules");
  const { value: titles } = useRequest(async () => ruleTitles(await entry.rulebook()));
  const { value: favourites = [] } = useRequest(async () => houseFavourites?.());
  const [last] = useState(() => lastSet(game.id));
  const [query, setQuery] = useState("");
  const count = Object.keys(kept).length;
  const groups = groupsOf(offered, titles, query);

  function choose(houseRules: HouseRules): void {
    const allowed = reviewWith(houseRules).kept;
    if (Object.keys(allowed ?? {}).length > MAX_HOUSE_RULES) return;
    if (allowed) rememberSet(game.id, allowed);
    onChange({ ...options, houseRules });
  }
  const set = ({ key }: HouseRule, value: number | undefined) =>
    choose(value === undefined ? without(kept, key) : { ...kept, [key]: value });

  return (
    <div class="house-rules">
      <h2>House rules</h2>
      <p class="soft">
        Everyone sees each change at once, and has to be ready again. Rules from the original game cannot be
        changed.
      </p>
      <Favourites favourites={favourites} last={last} kept={kept} reviewWith={reviewWith} onChoose={choose} />
      <label class="field">
        Find a rule or a number
        <input
          class="input"
          type="search"
          value={query}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        />
      </label>
      <p class="hint house-matches" role="status">
        {query.trim() !== "" &&
          `${pluralize(groups.flatMap(({ rules }) => rules).length, "match", "matches")} for "${query.trim()}".`}
      </p>
      <div>
        {groups.map((group) => (
          <RuleGroup
            key={group.rule}
            group={group}
            isUnfolded={query.trim() !== "" || offered.length <= FEW_RULES}
            chosenFor={({ key }) => getOwn(kept, key)}
            onSet={set}
          />
        ))}
      </div>
      <div class="house-rules-foot">
        {children}
        <p role="status">
          {count === 0 ? "No changes" : pluralize(count, "change")}
          {count >= MAX_HOUSE_RULES && ", which is the most that a table can have"}
        </p>
        <Button quiet aria-disabled={count === 0} onClick={() => count > 0 && choose({})}>
          Reset all
        </Button>
        <form method="dialog">
          <Button primary type="submit">
            Done
          </Button>
        </form>
      </div>
    </div>
  );
}
