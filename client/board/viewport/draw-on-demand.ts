/**
 * Returns a function that asks for a frame. `draw` returns true while it wants another. Nothing is drawn while
 * the page is hidden, or after `signal` aborts.
 */
export function drawOnDemand(
  draw: (time: number, wasResting: boolean) => boolean,
  signal: AbortSignal,
): () => void {
  let frame: number | undefined;
  let isDirty = false;
  let wasResting = true;

  function schedule() {
    if (isDirty && !document.hidden && !signal.aborted) frame ??= requestAnimationFrame(onFrame);
  }

  function onFrame(time: number) {
    frame = undefined;
    // An animation changes the scene during a frame. A request made only then would be for the frame after.
    schedule();
    const isDue = frame !== undefined;
    if (isDue) {
      isDirty = false;
      if (draw(time, wasResting)) isDirty = true;
    }
    wasResting = !isDue;
  }

  document.addEventListener("visibilitychange", schedule, { signal });
  return () => {
    isDirty = true;
    schedule();
  };
}
