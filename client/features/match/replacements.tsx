import { ConfirmButton } from "../../ui/confirm-button.tsx";
import type { MenuProps } from "./controls/menu.tsx";
import type { Member } from "./controls/roster.ts";

/** The ways to go on without a player who keeps running out of time. */
export function Replacements(props: MenuProps & { readonly absentee: Member }) {
  const { session, view, roster, onClose, absentee } = props;
  const { seat } = absentee;
  const { members, mine, teammates, absent } = roster;
  const volunteers = view.rated ? [] : view.watchers.filter(({ volunteers }) => volunteers);
  const isFit = (each: Member) => teammates.includes(each) && !each.isOut && !absent.includes(each);
  const heirs = teammates.includes(absentee) ? members.filter((each) => each === mine || isFit(each)) : [];
  return (
    <div class="table-menu-offers">
      {volunteers.map(({ player, name }) => (
        <button
          key={player}
          type="button"
          class="button"
          onClick={() => session.ask("giveSeat", { seat, player }).then(onClose)}
        >
          Give the seat to {name}
        </button>
      ))}
      {heirs.map((heir) => (
        <button
          key={heir.player}
          type="button"
          class="button"
          onClick={() => session.ask("drop", { seat, heir: heir.seat }).then(onClose)}
        >
          {heir === mine ? "Take over yourself" : `Let ${heir.name} take over`}
        </button>
      ))}
      {heirs.length === 0 && (
        <ConfirmButton
          question={`Drop ${absentee.name}?`}
          no="Keep waiting"
          yes="Drop the seat"
          onYes={() => session.ask("drop", { seat }).then(onClose)}
        >
          It counts as their resignation.
        </ConfirmButton>
      )}
    </div>
  );
}
