import { useState } from "preact/hooks";
import type { Identity, MatchSummary } from "../../../shared/protocol/match.ts";
import { DELETED_PLAYER_NAME } from "../../../shared/protocol/ratings.ts";
import { deleteIdentity } from "../../net/identity.ts";
import { CardDialog } from "../../ui/dialogs/dialog.tsx";
import { ActionButton, Button } from "../../ui/forms/button.tsx";

interface DeleteProfileProps {
  readonly identity: Identity;
  readonly matches: readonly MatchSummary[];
}

export function DeleteProfile({ identity, matches }: DeleteProfileProps) {
  const [asking, setAsking] = useState(false);
  const underWay = matches.filter(({ status }) => status === "playing").length;
  const close = () => setAsking(false);

  return (
    <section class="panel" aria-labelledby="delete">
      <h2 id="delete">Delete your profile</h2>
      <p class="soft">
        Your name, your rating and all that you saved or published are removed, on every device. Your matches
        and what you said in them stay, under the name “{DELETED_PLAYER_NAME}”.
      </p>
      <Button onClick={() => setAsking(true)}>Delete my profile</Button>
      {asking && (
        <CardDialog title="Delete your profile?" onClose={close}>
          <p>
            Nothing can bring <bdi>{identity.name}</bdi> back, not even a recovery code.
          </p>
          {underWay > 0 && (
            <p class="me-warning">
              You will resign from {underWay === 1 ? "a match" : `${underWay} matches`} under way.
            </p>
          )}
          <div class="me-choices">
            <Button primary onClick={close}>
              Keep it
            </Button>
            <ActionButton onClick={() => deleteIdentity(identity)}>Delete it for good</ActionButton>
          </div>
        </CardDialog>
      )}
    </section>
  );
}
