import { useState } from "preact/hooks";
import { DEFAULT_BOT_LEVEL } from "../../../shared/engine/bot.ts";
import type { TableSession } from "../../net/match-session.ts";

interface AddBotProps {
  readonly session: TableSession;
  readonly levels: readonly string[];
}

export function AddBot({ session, levels }: AddBotProps) {
  const [level, setLevel] = useState(DEFAULT_BOT_LEVEL);
  if (levels.length === 0) return null;
  return (
    <div class="add-bot">
      <button type="button" class="button" onClick={() => session.ask("addBot", { level })}>
        Add a bot
      </button>
      {levels.length > 1 && (
        <select
          class="input"
          aria-label="Level of the bot"
          value={level}
          onChange={({ currentTarget }) => setLevel(currentTarget.value)}
        >
          {levels.map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
      )}
    </div>
  );
}
