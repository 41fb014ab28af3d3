/** What the server pushes, and the service worker shows. */
export interface PushMessage {
  readonly title: string;
  readonly body: string;
  /** The table's code. A message replaces any earlier one with the same tag. */
  readonly tag: string;
  /** The page that a click opens. */
  readonly path: string;
  /** It only replaces a turn notice that is out of date, so it must not ring or vibrate. */
  readonly silent?: boolean;
}
