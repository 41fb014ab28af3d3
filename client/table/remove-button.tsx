import door from "~icons/game-icons/exit-door";
import type { Seat } from "../../shared/protocol.ts";
import type { TableSession } from "../net/table-session.ts";
import { ConfirmButton } from "../ui/confirm-button.tsx";
import { Icon } from "../ui/icon.tsx";

interface RemoveButtonProps {
  readonly session: TableSession;
  readonly person: Pick<Seat, "player" | "name">;
}

/** Only the host has it, for everyone else. */
export function RemoveButton({ session, person: { player, name } }: RemoveButtonProps) {
  if (!session.isHost.value || player === session.connection.player.value) return null;
  return (
    <ConfirmButton
      class="button button-quiet seat-remove"
      face={<Icon svg={door} label={`Remove ${name}`} />}
      question={`Remove ${name}?`}
      no="Cancel"
      yes="Remove"
      onYes={() => session.ask("kick", { player })}
    >
      They cannot come back to this table, to play or to watch.
    </ConfirmButton>
  );
}
