import door from "~icons/game-icons/exit-door";
import type { Seat } from "../../../shared/protocol/match.ts";
import type { TableSession } from "../../net/match-session.ts";
import { ConfirmButton } from "../../ui/confirm-button.tsx";
import { Icon } from "../../ui/icon.tsx";

interface RemoveButtonProps {
  readonly session: TableSession;
  readonly person: Pick<Seat, "player" | "name" | "bot">;
}

/** Only the host has it, for everyone else. */
export function RemoveButton({ session, person: { player, name, bot } }: RemoveButtonProps) {
  if (!session.isHost.value || player === session.connection.player.value) return null;
  const face = <Icon svg={door} label={`Remove ${name}`} />;
  const remove = () => session.ask("kick", { player });
  if (bot) {
    return (
      <button type="button" class="button button-quiet seat-remove" onClick={remove}>
        {face}
      </button>
    );
  }
  return (
    <ConfirmButton
      class="button button-quiet seat-remove"
      face={face}
      question={`Remove ${name}?`}
      no="Cancel"
      yes="Remove"
      onYes={remove}
    >
      They cannot come back to this table, to play or to watch.
    </ConfirmButton>
  );
}
