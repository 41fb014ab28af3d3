import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { ChatLine } from "../../../shared/protocol/chat.ts";
import { channelOf, channelsReadBy, chatAccessOf } from "../../../shared/protocol/chat-access.ts";
import { memo } from "../../../shared/util/cache.ts";
import { must } from "../../../shared/util/collections.ts";
import { refusalOf } from "../../net/http.ts";
import type { MatchSession } from "../../net/match-session.ts";
import { readStorage, writeStorage } from "../../platform/storage.ts";

const stored = signal(readStorage("mutedPlayers") ?? "");

/** The ids of the people whose chat and pings this browser hides, in every match. */
export const mutedPlayers = computed(() => new Set(stored.value.split(" ").filter(Boolean)));

export function setMuted(player: string, muted: boolean): void {
  // Read afresh, as another tab may have muted someone since.
  const others = (readStorage("mutedPlayers") ?? "").split(" ").filter((id) => id && id !== player);
  stored.value = (muted ? [...others, player] : others).join(" ");
  writeStorage("mutedPlayers", stored.value);
}

/** The matches that were read most recently are kept. */
const MAX_MATCHES = 200;

/** Each is `CODE:line`. */
function entries(): string[] {
  return readStorage("chat-read")?.match(/\S+/g) ?? [];
}

/** The number of the last line of a match's chat that this browser has shown. */
function lastReadLine(code: string): number {
  const entry = entries().find((each) => each.startsWith(`${code}:`));
  return Number(entry?.split(":")[1]) || 0;
}

function saveLastReadLine(code: string, line: number): void {
  const others = entries().filter((each) => !each.startsWith(`${code}:`));
  writeStorage("chat-read", [...others, `${code}:${line}`].slice(-MAX_MATCHES).join(" "));
}

/** The chat of one match session. It outlives the panels that show it, before and after the start. */
export class Chat {
  readonly #session: MatchSession;
  readonly #code: string;
  readonly #known = signal<readonly ChatLine[]>([]);
  readonly #readUpTo = signal(0);
  readonly #access = computed(() => {
    const view = this.#session.view.value;
    return view && chatAccessOf(view, this.#session.connection.player.value);
  });
  /** A string, so that it changes only when the channels do. */
  readonly #readable = computed(() => this.#access.value && channelsReadBy(this.#access.value).join());

  readonly hasOlder = signal(false);
  /** Why the last fetch failed. */
  readonly fetchError = signal<string>();
  /** Where this visitor's messages go. Undefined if the chat is closed to them. */
  readonly channel = computed(() => this.#access.value && channelOf(this.#access.value));

  /** Oldest first. */
  readonly lines = computed(() => this.#known.value.filter(({ player }) => !mutedPlayers.value.has(player)));

  /** One line from each muted person who has spoken here. */
  readonly mutedSpeakers = computed(() => {
    const muted = this.#known.value.filter(({ player }) => mutedPlayers.value.has(player));
    return [...new Map(muted.map((line) => [line.player, line])).values()];
  });

  /** Whoever speaks has read what came before. */
  readonly unread = computed(() => {
    const [lines, me] = [this.lines.value, this.#session.connection.player.value];
    const read = Math.max(this.#readUpTo.value, lines.findLast(({ player }) => player === me)?.line ?? 0);
    return lines.filter(({ line }) => line > read).length;
  });

  constructor(session: MatchSession) {
    this.#session = session;
    this.#code = must(session.view.peek(), "view of the match").code;
    session.connection.on("said", (said) => {
      this.#known.value = [...this.#known.value.filter(({ line }) => line < said.line), said];
    });
    session.connection.on("renamed", ({ player, name }) => {
      this.#known.value = this.#known.value.map((line) =>
        line.player === player ? { ...line, name } : line,
      );
    });
    this.#readUpTo.value = lastReadLine(this.#code);
    // A new connection may have missed lines, and a seat, a setting or the end changes which may be read.
    effect(() => {
      if (this.#readable.value !== undefined && session.connection.room.value)
        untracked(() => this.fetchLatest());
    });
  }

  markRead(): void {
    this.#setRead(Math.max(this.#readUpTo.peek(), this.#known.peek().at(-1)?.line ?? 0));
  }

  /** Throws `Refused`. */
  async say(text: string): Promise<void> {
    await this.#session.connection.request("say", { text });
  }

  fetchLatest(): Promise<void> {
    const asked = this.#known.peek().at(-1)?.line ?? 0;
    return this.#fetch(undefined, (page) => Math.max(asked, page.at(-1)?.line ?? 0));
  }

  fetchOlder(): Promise<void> {
    return this.#fetch(this.#known.peek()[0]?.line, (page) => page.at(-1)?.line ?? 0);
  }

  #setRead(line: number): void {
    if (line === this.#readUpTo.peek()) return;
    this.#readUpTo.value = line;
    saveLastReadLine(this.#code, line);
  }

  /** The page takes the place of every known line up to `replacesUpTo`. */
  async #fetch(before: number | undefined, replacesUpTo: (page: readonly ChatLine[]) => number) {
    try {
      const { lines, hasOlder } = await this.#session.connection.request("chat", { before });
      const replaced = replacesUpTo(lines);
      batch(() => {
        this.#known.value = [...lines, ...this.#known.value.filter(({ line }) => line > replaced)];
        // After a restore, new lines take the numbers of those that were lost.
        this.#setRead(Math.min(this.#readUpTo.value, this.#known.value.at(-1)?.line ?? 0));
        this.hasOlder.value = hasOlder;
        this.fetchError.value = undefined;
      });
    } catch (error) {
      this.fetchError.value = refusalOf(error).message;
    }
  }
}

export const chatOf = memo((session: MatchSession) => new Chat(session));
