import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { hashSeed } from "../../../shared/engine/dice.ts";
import { applyAll } from "../../../shared/engine/play.ts";
import { GAMES } from "../../../shared/games/registry.ts";
import { seededRandom } from "../../support/dice.ts";
import { MATCHES, nextMove } from "../../support/matches.ts";
import { startTestServer } from "../../support/server.ts";
import { startMatch, Visitor } from "../../support/visitors.ts";

const seed = "5eed".repeat(16);

let server: Awaited<ReturnType<typeof startTestServer>>;
beforeAll(async () => {
  server = await startTestServer({ seed });
});
afterAll(() => server.stop());

describe.each(GAMES)("$title", (game) => {
  test.each(MATCHES[game.id].setUps)(
    "after every action, an old client, a new client, the events and the server agree (%#)",
    async ({ lineups, options }) => {
      const { code, players } = await startMatch(server.origin, game.id, lineups, options);
      const old = await Visitor.join(server.origin, code);
      const random = seededRandom(lineups.length);

      while (old.view.status !== "over") {
        expect(Buffer.concat(old.frames.splice(0)).includes(seed)).toBe(false);
        const before = old.table;
        const { seat, intent } = nextMove(game, before, random);
        await players[seat].reach(old.view.version);
        const { version } = await players[seat].play(intent);
        const [late] = await Promise.all([Visitor.join(server.origin, code), old.reach(version)]);

        const { table } = await server.store.matches.load(code);
        expect(old.table).toEqual(table);
        expect(late.table).toEqual(table);
        expect(applyAll(game, before, old.actions.at(-1).events)).toEqual(table);
        await late.leave();
      }
      expect(old.view.version).toBeGreaterThan(10);
      expect(old.view).toMatchObject({ seed, seedHash: hashSeed(seed) });
    },
  );
});
