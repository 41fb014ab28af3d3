import type { Game, GameTypes } from "../shared/engine/game.ts";
import { Refused, refuse } from "../shared/engine/refusal.ts";
import { matchPath, parseCode } from "../shared/protocol/codes.ts";
import type { Identity, Player, TableSettings } from "../shared/protocol/match.ts";
import { callApi, type Method, requireSameProtocol } from "./http.ts";
import { Visit } from "./visit.ts";

/**
 * Connects to the server at `address`, which may be any link to it. A name creates a player, and the token of
 * an earlier `identity` signs in as that one.
 */
export async function connect(address: string, who: { name: string } | { token: string }): Promise<Client> {
  const origin = originOf(address);
  await requireSameProtocol(origin);
  const identity =
    "token" in who
      ? { ...(await callApi<Player>(origin, "GET", "/me", who)), token: who.token }
      : await callApi<Identity>(origin, "POST", "/players", { body: who });
  return new Client(origin, identity);
}

/** One player at one server. Whatever is refused throws `Refused`. */
export class Client {
  readonly origin: string;
  readonly identity: Identity;

  constructor(origin: string, identity: Identity) {
    this.origin = origin;
    this.identity = identity;
  }

  /** Calls any route under `/api` as this player, once. */
  call<T = unknown>(method: Method, path: `/${string}`, body?: object): Promise<T> {
    return callApi(this.origin, method, path, { body, token: this.identity.token });
  }

  /**
   * Resolves with the link of a new match, of which this player is the host. `game` is a `Game` or its id,
   * and `pack` the link or id of a published pack to play.
   */
  async openTable<G extends GameTypes>(
    game: Game<G> | string,
    options?: Partial<G["options"]>,
    settings?: Partial<TableSettings>,
    pack?: string,
  ): Promise<string> {
    const body = { game: typeof game === "string" ? game : game.id, pack, options, settings };
    return this.origin + matchPath((await this.call<{ code: string }>("POST", "/tables", body)).code);
  }

  /** Joins a match by its link or its code. With a `Game`, the visit has that game's types. */
  async join<G extends GameTypes = GameTypes>(link: string, game?: Game<G> | string): Promise<Visit<G>> {
    const code = parseCode(link);
    if (!code)
      throw new Refused(refuse("unknown-table", `${JSON.stringify(link)} is not a table's link or code`));
    return Visit.begin(this, code, game);
  }
}

/** The scheme, any credentials, the hostname and the port of a link that may have punctuation around it. */
const ORIGIN =
  /https?:\/\/(?:[^\s/@]*@)?(?:\[[\da-f:.]+\]|[\p{L}\p{M}\p{N}._-]*[\p{L}\p{M}\p{N}])(?::\d+)?/iu;

function originOf(address: string): string {
  const start = ORIGIN.exec(address)?.[0];
  if (start && URL.canParse(start)) return new URL(start).origin;
  const reason = `${JSON.stringify(address)} is not a link such as http://localhost:2567/t/BCDFGHJK`;
  throw new Refused(refuse("malformed", reason));
}
