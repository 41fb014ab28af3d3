function findBoard(): HTMLElement | null {
  return document.querySelector(".viewport-canvas, .viewport-text");
}

export function focusBoard(): void {
  findBoard()?.focus();
}

/** Blurs it first, which resets the keyboard cursor, and scrolls the text board to the top. */
export function refocusBoard(): void {
  const board = findBoard();
  board?.blur();
  board?.focus();
  board?.scrollTo(0, 0);
}
