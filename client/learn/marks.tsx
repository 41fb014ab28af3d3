import { Fragment } from "preact";
import { Pin } from "../board/pin.tsx";
import type { LessonSession } from "./session.ts";
import "./marks.css";

/** The step's task names the same places in words, so these are only for the eye. */
export function Marks({ session }: { readonly session: LessonSession }) {
  const marks = session.step.value?.marks?.(session.table.value) ?? [];
  return (
    <div class="lesson-marks" aria-hidden="true" key={session.stepsDone.value}>
      {marks.map(({ x, y, size, label }) => (
        <Fragment key={`${x} ${y}`}>
          <div class="lesson-ring" style={`--pin-x:${x};--pin-y:${y};--size:${size}`} />
          {label && (
            <Pin at={{ x, y: y - size / 2 }} side="above">
              <p class="lesson-flag">{label}</p>
            </Pin>
          )}
        </Fragment>
      ))}
    </div>
  );
}
