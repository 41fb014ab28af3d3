import { applyAction } from "../../server/match/model/match.ts";
import { startMatch } from "./visitors.ts";

export const done = (model) => ({ type: "endTurn", model });
export const resume = (model) => ({ type: "resume", model });
export const face = (model, facing) => ({ type: "turn", model, facing });
export const step = (model, way) => ({ type: "step", model, way });

export const THREE = [["mara"], ["teo"], ["ines"]];

/** A match of Nightfall at the start of its first phase. Mara stands at 2,1, Teo at 3,2 and Ines at 2,3. */
export async function nightfall(server, lineups = THREE, settings = {}) {
  const options = { scenario: "nightfall", hordeSeat: lineups.flat().includes("horde") };
  const { code, players } = await startMatch(server.origin, "horror", lineups, options, settings);
  const stored = () => server.services.matches.use(code, (live) => live.enqueue(async (match) => match));

  /** Waits until everyone has seen all that is stored. */
  async function settle() {
    const match = await stored();
    const connected = players.filter(({ room }) => room.connection.isOpen);
    await Promise.all(connected.map((player) => player.request("log", { before: 1 })));
    return match;
  }
  return {
    code,
    players,
    stored,
    settle,
    async act(seat, intent) {
      await players[seat].play(intent);
      await settle();
    },
    /** Stores events that no short run of intents would bring about. */
    async given(...events) {
      await server.services.matches.change(code, (match) => {
        const action = { version: match.version + 1, kind: "final", events, rolls: match.rolls };
        return { match: applyAction(match, action), action };
      });
      await settle();
    },
  };
}

/** Events after which the Horde's player must choose a Shape's card. */
export const SHAPE_EXPOSED = [
  { type: "spawned", model: "shape-1", kind: "shape", at: { x: 0, y: 0 }, facing: "S" },
  { type: "shapeExposed", model: "shape-1" },
];
