import { Protocol } from "@colyseus/core";
import { z } from "zod";
import { SIZES } from "../../server/platform/limits/values.ts";
import { safeParse } from "../../shared/engine/validation.ts";
import { faultsIn } from "../../shared/games/horror/validation/faults.ts";
import { bodies, roomRequests } from "../../shared/protocol/requests.ts";
import { times } from "../../shared/util/collections.ts";
import { pick } from "../support/dice.ts";
import { packNamed } from "../support/published-packs.ts";
import { nested, packed, requestFrame, upgradeTo } from "../support/wire.ts";

const below = (most, random) => Math.floor(random() * most);
/** Mostly just over a limit, and now and then by 2 MB. */
const excess = (random) => Math.floor(random() ** 8 * 2_000_000);
const bytes = (count, random) => Buffer.from(times(count, () => below(256, random)));

const ODDITIES = [
  null,
  true,
  -1,
  0.5,
  2 ** 31,
  1e308,
  Number.NaN,
  "",
  "\0",
  "\ud800",
  "__proto__",
  "constructor",
  "<b>",
  "x".repeat(3000),
];
const KEYS = ["type", "id", "version", "intent", "name", "game", "seat", "length", "toString", "__proto__"];

function junk(random, depth = 3) {
  const shape = random();
  if (depth === 0 || shape < 0.5) return pick(ODDITIES, random);
  const parts = times(below(3, random), () => junk(random, depth - 1));
  return shape < 0.7 ? parts : Object.fromEntries(parts.map((part) => [pick(KEYS, random), part]));
}

/** A good value with one part of it replaced. */
function spoil(value, random) {
  const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
  if (keys.length === 0 || random() < 0.1) return junk(random);
  const key = pick(keys, random);
  return Object.assign(structuredClone(value), { [key]: spoil(value[key], random) });
}

/** Junk is now and then valid by chance, and would then be right to let through. */
function invalid(validator, make) {
  for (;;) {
    const value = make();
    if (!safeParse(validator, value).success) return value;
  }
}

const wish = ({ version }, intent) => ({ id: "bad", version, intent });
const asking = (type, payload) => requestFrame(type, packed(payload));
const legal = ({ moves }, random) => pick(moves, random);
const anyone = ({ senders }, random) => pick(senders, random);

const hasPreview = ({ intent }) => intent.preview !== undefined;

/** A well-formed intent of Nightfall, with ids and squares that may name nothing. */
function nightfallIntent({ table }, random) {
  const ids = [
    ...Object.keys({ ...table.models, ...table.items, ...table.content.shapes }),
    "",
    "__proto__",
    "constructor",
  ];
  const id = () => pick(ids, random);
  const number = () => pick([below(5, random), -1, 2 ** 40], random);
  const at = { x: number(), y: number() };
  const model = pick([id(), pick(table.survivors, random).id], random);
  return pick(
    [
      { type: "swap", model, way: "N" },
      { type: "holdGround", model, on: true },
      { type: "reload", model, item: id() },
      { type: "lift", model, target: id() },
      { type: "talent", model, at },
      { type: "work", model },
      { type: "resume", model },
      { type: "reveal", card: id() },
      { type: "placeShape", at },
      { type: "jamDoor", door: { ...at, side: "E" } },
      { type: "cutLights", room: number() },
      { type: "endPlotting" },
      { type: "choosePrey", model, target: id(), to: at },
    ],
    random,
  );
}

const SEATS_ONLY = {
  resign: {},
  hurry: {},
  rematch: {},
  declineRematch: {},
  start: {},
  stand: {},
  addBot: {},
  pause: { on: true },
  ready: { ready: true },
  sit: { salt: "0".repeat(16) },
  drop: { seat: 0 },
  standIn: { seat: 1 },
  ping: { x: 0, y: 0 },
  settings: { settings: { spectators: false } },
  undo: { id: "bad", version: 1 },
};

const ROUTES = [
  ["POST", "/api/players", bodies.player, { name: "Ann" }],
  ["PATCH", "/api/me", bodies.player, { name: "Ann" }],
  ["POST", "/api/tables", bodies.table, { game: "horror", settings: { clock: "turn", turnSeconds: 30 } }],
  ["POST", "/api/queues/co-op/bots", bodies.bots, { level: "easy", atOnce: true }],
  ["POST", "/api/campaigns", bodies.campaign, { game: "horror", options: { survivors: 3 } }],
];
const PACK = packNamed("Spoilt");
const playable = z.custom((pack) => faultsIn(pack).length === 0);
const BODY_PATHS = ["/api/players", "/api/tables", "/api/passes/redeem", "/api/passes/owner"];
const ODD_PARTS = ["%", "%00", "%ff", "..%2f..", "__proto__", "BBBBBBBB", "%F0%9F%8E%B2", "x".repeat(2000)];

/**
 * Each kind has a weight, and makes one input from the match that it is aimed at: `{ sender, frame }` for a
 * socket, `{ method, path, body, token }` for a request, or `{ raw }` bytes for the port. A third entry
 * says which matches it suits, if not all.
 */
export const KINDS = {
  "out of turn": [
    15,
    (target, random) => {
      const { seat, intent } = legal(target, random);
      const others = target.senders.filter(
        (sender) => sender.seat === undefined || target.game.check(target.table, sender.seat, intent),
      );
      return {
        sender: pick(
          others.filter((sender) => sender.seat !== seat),
          random,
        ),
        frame: asking("intent", wish(target, intent)),
      };
    },
  ],
  "impossible version": [
    5,
    (target, random) => {
      const { seat, intent } = legal(target, random);
      const version = pick([-1, 0.5, 2 ** 31, target.version + 1 + below(1000, random)], random);
      return { sender: target.senders[seat], frame: asking("intent", wish({ version }, intent)) };
    },
  ],
  "a spectator oversteps": [
    8,
    (target, random) => ({
      sender: pick(
        target.senders.filter(({ seat }) => seat === undefined),
        random,
      ),
      frame: asking(...pick(Object.entries(SEATS_ONLY), random)),
    }),
  ],
  "spoilt intent": [
    15,
    (target, random) => {
      const { seat, intent } = legal(target, random);
      const spoilt = invalid(target.game.intent, () => spoil(intent, random));
      return { sender: target.senders[seat], frame: asking("intent", wish(target, spoilt)) };
    },
  ],
  "false preview": [
    4,
    (target, random) => {
      const { seat, intent } = pick(target.moves.filter(hasPreview), random);
      const lie = pick(
        [{ round: -1 }, { ap: 99 }, { at: { x: 99, y: 99 } }, { target: "constructor" }, { chance: -1 }],
        random,
      );
      const preview = { ...intent.preview, ...lie };
      return { sender: target.senders[seat], frame: asking("intent", wish(target, { ...intent, preview })) };
    },
    ({ moves }) => moves.some(hasPreview),
  ],
  "against Nightfall's rules": [
    8,
    (target, random) => {
      for (;;) {
        const [seat, intent] = [below(target.players.length, random), nightfallIntent(target, random)];
        if (target.game.check(target.table, seat, intent))
          return { sender: target.senders[seat], frame: asking("intent", wish(target, intent)) };
      }
    },
    ({ game }) => game.id === "horror",
  ],
  "junk payload": [
    12,
    (target, random) => {
      const [type, validator] = pick(Object.entries(roomRequests), random);
      return {
        sender: anyone(target, random),
        frame: asking(
          type,
          invalid(validator, () => junk(random)),
        ),
      };
    },
  ],
  "unknown type": [
    3,
    (target, random) => ({
      sender: anyone(target, random),
      frame: asking(
        pick(["", "*", "__proto__", "constructor", "_$bintent", "x".repeat(200), 7], random),
        junk(random),
      ),
    }),
  ],
  "broken MessagePack": [
    12,
    (target, random) => {
      const whole = asking("intent", wish(target, legal(target, random).intent));
      const cut = whole.subarray(0, 3 + below(whole.length - 3, random));
      const noise = requestFrame("intent", bytes(1 + below(40, random), random));
      const exotic = asking(
        "intent",
        pick([new Date(0), /a/, new Set([1]), Buffer.alloc(9), 2n ** 60n], random),
      );
      return { sender: anyone(target, random), frame: pick([cut, noise, exotic], random) };
    },
  ],
  "deep message": [
    4,
    (target, random) => ({
      sender: anyone(target, random),
      frame: requestFrame("intent", nested(SIZES.depth + 1 + below(60_000, random))),
    }),
  ],
  "unknown frame": [
    3,
    (target, random) => {
      const opcode = pick([Protocol.ROOM_DATA, Protocol.ROOM_DATA_BYTES, below(256, random)], random);
      return {
        sender: anyone(target, random),
        frame: Buffer.from([opcode, ...bytes(8 + below(200, random), random)]),
      };
    },
  ],
  "oversized message": [
    1,
    (target, random) => ({
      sender: anyone(target, random),
      frame: asking("say", { text: "x".repeat(SIZES.messageBytes + excess(random)) }),
    }),
  ],
  "junk body": [
    7,
    (target, random) => {
      const [method, path, validator, good] = pick(ROUTES, random);
      const body = JSON.stringify(invalid(validator, () => JSON.parse(JSON.stringify(spoil(good, random)))));
      return { method, path, body, token: target.senders[0].player.token };
    },
  ],
  "against a campaign's rules": [
    5,
    ({ campaign: { code, members }, senders }, random) => {
      const [member, stranger] = [members[0].player, senders[0].player];
      const id = () => pick(["", "__proto__", "constructor", "nothing"], random);
      const choice = pick(
        [
          { type: "survivor", survivor: id() },
          { type: "advance", survivor: id(), advance: id() },
          { type: "gear", survivor: id(), item: id() },
          { type: "road", road: id() },
          junk(random),
        ],
        random,
      );
      const [method, path, { token }, body] = pick(
        [
          ["POST", "choices", member, { choice }],
          ["POST", "choices", stranger, { choice }],
          ["PUT", "ready", member, { ready: pick([null, 1, "true", {}], random) }],
          ["PUT", "ready", stranger, { ready: true }],
        ],
        random,
      );
      return { method, path: `/api/campaigns/${code}/${path}`, token, body: JSON.stringify(body) };
    },
  ],
  "a pack that cannot be played": [
    2,
    ({ pack: { author } }, random) => {
      const pack = invalid(playable, () => JSON.parse(JSON.stringify(spoil(PACK, random))));
      const depth = below(400_000, random);
      const body = pick(
        [
          JSON.stringify({ game: "horror", pack }),
          JSON.stringify({ game: junk(random), pack: PACK }),
          `{"game":"horror","pack":${"[".repeat(depth)}${"]".repeat(depth)}}`,
          bytes(1 + below(200, random), random),
          " ".repeat(SIZES.packBodyBytes + 1 + excess(random)),
        ],
        random,
      );
      return { method: "POST", path: "/api/packs", token: author.token, body };
    },
  ],
  "against a pack's author": [
    3,
    ({ pack: { id, author }, senders }, random) => {
      const stranger = senders[0].player;
      const odd = pick(ODD_PARTS, random);
      const [method, path, { token }, body] = pick(
        [
          ["DELETE", `/api/packs/${id}`, stranger],
          ["PUT", `/api/packs/${id}/listing`, stranger, { listed: true }],
          ["PUT", `/api/packs/${id}/listing`, author, { listed: true, replaces: odd }],
          ["PUT", `/api/packs/${id}/listing`, author, invalid(bodies.listing, () => junk(random))],
          ["POST", "/api/tables", stranger, { game: "hive", pack: id }],
          ["POST", "/api/tables", stranger, { game: "horror", pack: odd }],
          ["POST", "/api/tables", stranger, { game: "horror", pack: id, options: { scenario: odd } }],
        ],
        random,
      );
      return { method, path, token, body: JSON.stringify(body) };
    },
  ],
  "broken or deep JSON": [
    4,
    (_, random) => {
      const depth = SIZES.depth + 1 + below(8000, random);
      const body = pick(
        [bytes(1 + below(200, random), random), "[".repeat(depth) + "]".repeat(depth)],
        random,
      );
      return { method: "POST", path: pick(BODY_PATHS, random), body };
    },
  ],
  "oversized body": [
    1,
    (_, random) => ({
      method: "POST",
      path: pick([...BODY_PATHS, "/matchmake/create/match"], random),
      body: JSON.stringify({ name: "x".repeat(SIZES.bodyBytes + excess(random)) }),
    }),
  ],
  "odd path or token": [
    6,
    (_, random) => {
      const odd = pick(ODD_PARTS, random);
      const [method, path] = pick(
        [
          ["POST", `/api/tables/${odd}/join`],
          ["POST", `/api/queues/${odd}/join`],
          ["GET", `/api/tables/${odd}/replay`],
          ["GET", `/api/tables/${odd}/ratings`],
          ["GET", `/api/players/${odd}/matches?page=${odd}`],
          ["GET", `/api/lobby?game=${odd}&open=${odd}`],
          ["PUT", `/api/me/lineups/${odd}/${odd}`],
          ["PUT", `/api/me/drafts/${odd}`],
          ["GET", `/api/campaigns/${odd}`],
          ["POST", `/api/campaigns/${odd}/visit`],
          ["DELETE", `/api/campaigns/${odd}/members/me`],
          ["GET", `/api/packs/${odd}`],
          ["GET", `/api/packs/${odd}/file`],
          ["GET", `/api/packs?order=${odd}&after=${odd}`],
          ["GET", `/api/tables/${odd}/pack`],
          ["DELETE", "/api/me"],
        ],
        random,
      );
      return { method, path, token: pick([undefined, odd], random) };
    },
  ],
  "socket with no reservation": [
    2,
    ({ code }, random) => {
      const odd = pick(ODD_PARTS, random);
      return {
        raw: upgradeTo(
          pick(["/", "//", `//${odd}`, `/p/${odd}?sessionId=a`, `/p/${code}?sessionId=${odd}`], random),
        ),
      };
    },
  ],
  "not HTTP": [2, (_, random) => ({ raw: Buffer.from([0, ...bytes(below(300, random), random)]) })],
};
