/** What the server pushes, and the service worker shows. */
export interface PushMessage {
  readonly title: string;
  readonly body: string;
  /** A message replaces any earlier one with the same tag. */
  readonly tag: string;
  /** The page that a click opens. */
  readonly path: string;
}
