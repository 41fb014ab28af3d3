import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { matchPath } from "../../../shared/protocol/codes.ts";
import type { GameEntry } from "../../board/game-view.ts";
import { createMatch } from "../../net/matches.ts";
import { CardDialog } from "../../ui/dialogs/dialog.tsx";
import { NameForm } from "../../ui/forms/field-form.tsx";
import { Switch } from "../../ui/forms/switch.tsx";

export function HostDialog({ game, onClose }: { readonly game: GameEntry; readonly onClose: () => void }) {
  const { route } = useLocation();
  const [listed, setListed] = useState(false);
  return (
    <CardDialog title={`Host ${game.title}`} onClose={onClose}>
      <p class="soft">You get a link to send to your friends. Bots can take the seats that are left.</p>
      <NameForm
        action="Create a table"
        autofocus
        onSubmit={async (name) => route(matchPath(await createMatch(game.id, name, listed, game.options)))}
      />
      <Switch
        label="Public"
        hint={listed ? "Anyone can find it in the lobby." : "Off: only people with the link can find it."}
        on={listed}
        onChange={setListed}
      />
    </CardDialog>
  );
}
