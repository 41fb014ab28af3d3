import { isHordeToMove } from "../../../../shared/games/horror/rules/horde/horde.ts";
import { apOf, budgetOf } from "../../../../shared/games/horror/state/ap.ts";
import { nameOf } from "../../../../shared/games/horror/state/ids.ts";
import { monsterProfile } from "../../../../shared/games/horror/state/models.ts";
import { seatOf } from "../../../../shared/games/horror/state/party.ts";
import { NoTurn, Turn } from "../../../board/hud/dock.tsx";
import { appearanceOf, HORDE_APPEARANCE, monsterAppearance } from "../art/theme.ts";
import type { ControlsProps } from "../controls/controls.ts";
import { loadsOf } from "../controls/status.ts";
import { HordeSummary } from "./horde-actions.tsx";
import { ModelPortrait, Pips, Portrait } from "./portrait.tsx";
import { GlossaryTerm } from "./terms.tsx";

/** Who is to move, with which model, and what it has left. */
export function TurnSummary({ controls }: ControlsProps) {
  const { session, acting, highlighted, pointed } = controls;
  const table = session.table.value;
  const isHorde = isHordeToMove(table);
  const model = controls.mover.value;
  if (controls.isBehind.value) {
    const late = controls.lateMover.value?.id;
    const appearance = late ? appearanceOf(table.content, late) : HORDE_APPEARANCE;
    const name = late ? nameOf(table, late) : "The Horde";
    return <Turn portrait={<Portrait appearance={appearance} />} whose="Now moving" name={name} />;
  }
  const seat = isHorde ? table.hordeSeat : seatOf(table, model?.id ?? "");
  const player = session.seats.value[seat ?? -1]?.name ?? "The Horde";
  const whose = acting.value ? "Your turn" : isHorde ? `${player} is choosing` : `${player} is playing`;

  if (isHorde && table.content.rules.threat) return <HordeSummary table={table} whose={whose} />;

  const [kind, ...later] = table.arrivals?.kinds ?? [];
  if (kind) {
    return (
      <Turn
        portrait={<Portrait appearance={monsterAppearance(monsterProfile(table, kind))} />}
        whose={whose}
        name={monsterProfile(table, kind).name}
      >
        <b>{later.length + 1}</b> to place
      </Turn>
    );
  }

  if (!model) return <NoTurn />;
  const ap = apOf(table, model.id) ?? 0;
  const isDone = table.phase[model.id]?.isDone;
  const loads = loadsOf(table, model.id);
  const offer = highlighted.value ?? pointed.value;
  return (
    <Turn
      portrait={<ModelPortrait table={table} id={model.id} />}
      whose={isDone ? "Done" : whose}
      name={nameOf(table, model.id)}
    >
      <GlossaryTerm term="ap">
        <b>{ap} AP</b>
      </GlossaryTerm>
      <Pips kind="ap" left={ap} most={budgetOf(table, model)} spending={offer?.refusal ? 0 : offer?.ap} />
      {loads.length > 0 && <span class="dock-loads soft">{loads.join(" · ")}</span>}
    </Turn>
  );
}
