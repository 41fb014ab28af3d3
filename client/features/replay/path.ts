/** With a moment, the link opens there. */
export function replayPath(code: string, moment?: number): string {
  return moment === undefined ? `/r/${code}` : `/r/${code}?at=${moment}`;
}
