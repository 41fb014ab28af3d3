import { useState } from "preact/hooks";
import { isRecoveryCodeAdvised } from "../../net/devices.ts";
import { knownIdentity } from "../../net/identity.ts";
import { readStorage, writeStorage } from "../../platform/storage.ts";
import { Button } from "../../ui/forms/button.tsx";
import { useRequest } from "../../ui/hooks.ts";
import "./recovery-offer.css";

/** Resolves with the id of this browser's player, if they should be offered a code. */
async function playerToOffer(): Promise<string | undefined> {
  const identity = await knownIdentity();
  if (!identity || readStorage("recovery-declined") === identity.id) return undefined;
  return (await isRecoveryCodeAdvised(identity.token)) ? identity.id : undefined;
}

/** Shown to a player who has something to lose and no recovery code, until they decline. */
export function RecoveryOffer() {
  const { value: player } = useRequest(playerToOffer);
  const [isDeclined, setDeclined] = useState(false);
  if (!player || isDeclined) return null;

  const decline = () => {
    writeStorage("recovery-declined", player);
    setDeclined(true);
  };
  return (
    <div class="recovery-offer" role="note">
      <p>
        A recovery code keeps your matches, rating, gangs and drafts safe if this browser is ever cleared.
      </p>
      <a class="button" href="/me#recovery">
        Get a code
      </a>
      <Button quiet onClick={decline}>
        No thanks
      </Button>
    </div>
  );
}
