import { computed, signal } from "@preact/signals";
import type { Method } from "../../sdk/http.ts";
import type { CampaignView } from "../../shared/protocol/campaigns.ts";
import type { Identity } from "../../shared/protocol/match.ts";
import { call } from "./http.ts";
import { identityNamed, knownIdentity } from "./identity.ts";

/** Resolves with the new campaign's code. */
export async function createCampaign(game: string, founderName: string, options: object): Promise<string> {
  const { token } = await identityNamed(founderName);
  return (await call<CampaignView>("POST", "/campaigns", { token, body: { game, options } })).code;
}

/** The code of a match's campaign, if this browser's player is a member of it. */
export async function fetchCampaignCode(match: string): Promise<string | undefined> {
  const token = (await knownIdentity())?.token;
  return token && (await call<{ code?: string }>("GET", `/tables/${match}/campaign`, { token })).code;
}

/** One campaign, as this browser's player sees it. Every request may throw `Refused`. */
export class CampaignSession {
  readonly code: string;
  readonly view = signal<CampaignView | undefined>(undefined);
  /** Undefined unless the player is a member. */
  readonly me = computed(() => this.view.value?.members.find(({ id }) => id === this.identity.value?.id));

  private readonly identity = signal<Identity | undefined>(undefined);
  private queue: Promise<unknown> = Promise.resolve();
  private refreshing: Promise<void> | undefined;

  constructor(code: string) {
    this.code = code;
  }

  /** Reads the campaign, and tells the server that a member is here. Calls that overlap share a request. */
  refresh(): Promise<void> {
    this.refreshing ??= this.read().finally(() => {
      this.refreshing = undefined;
    });
    return this.refreshing;
  }

  async join(name: string): Promise<void> {
    this.identity.value = await identityNamed(name);
    await this.update("PUT", "/members/me");
  }

  async leave(): Promise<void> {
    await this.send("DELETE", "/members/me");
  }

  choose(choice: object): Promise<void> {
    return this.update("POST", "/choices", { choice });
  }

  setReady(ready: boolean): Promise<void> {
    return this.update("PUT", "/ready", { ready });
  }

  private async read(): Promise<void> {
    if (!this.identity.value) {
      const known = await knownIdentity();
      // The player may have joined meanwhile.
      this.identity.value ??= known;
    }
    await (this.identity.value ? this.update("POST", "/visit") : this.update("GET", ""));
  }

  private async update(method: Method, path: string, body?: object): Promise<void> {
    this.view.value = await this.send<CampaignView>(method, path, body);
  }

  /** One at a time: presence and readiness have no revision, so only their order tells which answer is the later. */
  private send<T>(method: Method, path: string, body?: object): Promise<T> {
    const answer = this.queue.then(() =>
      call<T>(method, `/campaigns/${this.code}${path}`, { token: this.identity.value?.token, body }),
    );
    this.queue = Promise.allSettled([answer]);
    return answer;
  }
}
