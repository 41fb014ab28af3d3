import { Callbacks, type Decoder, Metadata, Schema } from "@colyseus/schema";
import type { Room } from "@colyseus/sdk";
import type { GameTypes } from "../shared/engine/game.ts";
import type { MatchView } from "../shared/protocol/match.ts";
import { cached } from "../shared/util/cache.ts";

export type MatchRoom = Room<unknown, Schema>;

/** A match as the server last sent it. It is immutable, and shares its unchanged parts with the state before. */
export interface MatchState<G extends GameTypes = GameTypes> {
  readonly view: MatchView<G>;
  /** The view's table with the match's content, as the rules take it. Undefined before the start. */
  readonly table?: G["table"];
}

/** Calls `onState` after each patch. The Schema and the content arrive in either order, so it waits for both. */
export function watchMatch<G extends GameTypes>(room: MatchRoom, onState: (state: MatchState<G>) => void) {
  const snapshot = trackSnapshots(room.serializer.decoder);
  let view: MatchView<G> | undefined;
  let content: G["content"] | undefined;
  let table: G["table"] | undefined;

  function publish() {
    if (view?.status === "seating") onState({ view });
    else if (view?.table && content) {
      table ??= { ...view.table, content };
      onState({ view, table });
    }
  }

  room.onStateChange(() => {
    const next = snapshot() as MatchView<G>;
    if (next.table !== view?.table) table = undefined;
    view = next;
    publish();
  });
  // A handler for "content" alone would hide that message from the connection's own "*" handler.
  room.onMessage("*", (type, message) => {
    if (type !== "content") return;
    content = message;
    publish();
  });
}

/**
 * Returns a function that gives what `state.toJSON()` would. Each node's plain copy is cached until the decoder
 * reports a change to it or below it, so a patch costs only the paths that it touched.
 */
function trackSnapshots(decoder: Decoder<Schema>): () => unknown {
  const copies = new WeakMap<object, unknown>();
  const parents = new WeakMap<object, object>();

  Callbacks.getRawChanges(decoder, (changes) => {
    for (const { refId } of changes) {
      // By id, because a cleared array is reported without the proxy that its parent holds.
      let node: object | undefined = decoder.root.refs.get(refId);
      while (node && copies.delete(node)) node = parents.get(node);
    }
  });

  function read(node: unknown, parent?: object): unknown {
    if (typeof node !== "object" || node === null) return node;
    if (parent) parents.set(node, parent);
    return cached(copies, node, () => mapChildren(node, (child) => read(child, node)));
  }

  return () => read(decoder.state);
}

/** Copies one level of a Schema, ArraySchema or MapSchema. No `instanceof`: the SDK may have its own copy of them. */
function mapChildren(node: object, convert: (child: unknown) => unknown): unknown {
  if ("push" in node) return Array.from(node as unknown[], convert);
  const entries = Schema.isSchema(node)
    ? Object.keys(Metadata.getFields(node.constructor)).map((name) => [name, Reflect.get(node, name)])
    : [...(node as Map<string, unknown>)];
  return Object.fromEntries(
    entries.filter(([, child]) => child !== undefined).map(([key, child]) => [key, convert(child)]),
  );
}
