import { Fragment } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { boundsOf, inflate } from "../../board/geometry.ts";
import type { Camera } from "../../board/viewport/camera.ts";
import type { PointerHandler } from "../../board/viewport/gestures.ts";
import { Pin } from "../../board/viewport/pings.tsx";
import type { LessonSession } from "./session.ts";
import "./marks.css";

/** The board units kept in view around a ring, which leaves room for its flag. */
const MARGIN = 0.75;

interface MarksProps {
  readonly session: LessonSession;
  readonly camera: Camera;
  readonly pointer: PointerHandler;
}

/** The step's task names the same places in words, so these are hidden from screen readers. */
export function Marks({ session, camera, pointer }: MarksProps) {
  const [step, table] = [session.step.value, session.table.value];
  const marks = useMemo(
    () => step?.marks?.(table).map((mark) => ({ ...mark, ...pointer.local?.(mark) })) ?? [],
    // The board's layout can change with its size.
    [step, table, pointer, camera.size.value],
  );
  useLayoutEffect(() => {
    const areas = marks.map(({ x, y, size }) => inflate({ x, y, width: 0, height: 0 }, size / 2 + MARGIN));
    camera.keepInView(areas.length > 0 ? boundsOf(areas) : undefined);
  }, [camera, marks]);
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
