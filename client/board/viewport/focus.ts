function findBoard(): HTMLElement | null {
  return document.querySelector(".viewport-canvas, .viewport-text");
}

export function focusBoard(): void {
  findBoard()?.focus();
}

/** Even if it has the focus already, its cursor goes home and its text goes back to the top. */
export function refocusBoard(): void {
  const board = findBoard();
  board?.blur();
  board?.focus();
  board?.scrollTo(0, 0);
}
