import { useState } from "preact/hooks";
import bell from "~icons/game-icons/ringing-bell";
import hourglass from "~icons/game-icons/sands-of-time";
import { CardDialog } from "../../../ui/dialogs/dialog.tsx";
import { Icon } from "../../../ui/display/icon.tsx";
import { DayEnd } from "../../../ui/display/time-left.tsx";
import { Button } from "../../../ui/forms/button.tsx";
import { RecoveryOffer } from "../../me/recovery-offer.tsx";
import { PushSwitch } from "../../push/push-switch.tsx";
import "./day-bar.css";

interface DayBarProps {
  readonly midnight: number;
  readonly seated: boolean;
}

/** Over a match that is played by the day. */
export function DayBar({ midnight, seated }: DayBarProps) {
  const [asking, setAsking] = useState(false);
  return (
    <div class="day-bar">
      <p>
        <Icon svg={hourglass} /> <DayEnd midnight={midnight} />
      </p>
      {seated && (
        <Button quiet onClick={() => setAsking(true)}>
          <Icon svg={bell} /> Notify me
        </Button>
      )}
      {asking && (
        <CardDialog title="Notifications" onClose={() => setAsking(false)}>
          <PushSwitch />
          <RecoveryOffer />
        </CardDialog>
      )}
    </div>
  );
}
