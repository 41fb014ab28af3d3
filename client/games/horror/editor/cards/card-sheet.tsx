import type { ComponentChildren } from "preact";
import type { Path } from "../../../../../shared/util/paths.ts";
import { useDraft } from "../draft/context.ts";
import { FaultMessages } from "../faults/fault-marks.tsx";
import { Placement } from "../mission/placement.tsx";
import type { Piece } from "../mission/placing.ts";
import "./card-sheet.css";

interface CardSheetProps {
  readonly path: Path;
  readonly face: ComponentChildren;
  /** Goes under the face. */
  readonly tool?: ComponentChildren;
  /** For a card that can be put on the board. */
  readonly piece?: Omit<Piece, "count">;
  readonly children: ComponentChildren;
}

/** A card as players will see it, which stays in view beside its form. */
export function CardSheet({ path, face, tool, piece, children }: CardSheetProps) {
  const draft = useDraft();
  const mission = draft.mission.value;
  return (
    <div class="card-sheet">
      <div class="card-side">
        <figure class="card-preview" aria-label="The card">
          {face}
        </figure>
        {tool}
        {piece && mission && <Placement mission={mission} piece={{ ...piece, count: 1 }} offersMore />}
      </div>
      <div class="card-form">
        <FaultMessages faults={draft.faultsAt(path)} />
        {children}
      </div>
    </div>
  );
}
