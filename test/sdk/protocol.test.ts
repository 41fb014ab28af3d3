import express from "express";
import { expect, test, vi } from "vitest";
import { Client } from "../../sdk/client.ts";
import { Visit } from "../../sdk/visit.ts";
import { REFUSAL_CODES } from "../../shared/engine/refusal.ts";
import { GAMES } from "../../shared/games/registry.ts";
import { PROTOCOL_VERSION } from "../../shared/protocol/match.ts";
import { roomRequests, settingsValidator } from "../../shared/protocol/requests.ts";
import { readText } from "../support/platform.ts";
import { startTestServer } from "../support/server.ts";

const read = (path) => readText(new URL(`../../${path}`, import.meta.url));
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);
const page = read("docs/protocol.md");

const section = (heading) => page.split(/^#+ /m).find((text) => text.startsWith(`${heading}\n`));
const rowsUnder = (heading) => found(section(heading), /^\| (`.*)\|$/gm).map((row) => row.split("|"));
/** What a cell has in backticks, less any parameters or question mark. */
const namesIn = (cell) => found(cell, /`([^`]+)`/g).map((name) => name.split(/[(?]/)[0]);
const listedUnder = (heading) => rowsUnder(heading).flatMap(([first]) => namesIn(first));

function expectListed(heading, names) {
  expect(listedUnder(heading).sort()).toEqual([...new Set(names)].sort());
}

/** Types are gone at run time, so these are read from the source. */
function fieldsOf(file, name) {
  const [, body] = new RegExp(`^export interface ${name}\\b.*\\n([^]*?)^}`, "m").exec(read(file));
  return found(body, /^ {2}(?:readonly )?(\w+)\??:/gm);
}

function methodsOf({ prototype }) {
  return Object.getOwnPropertyNames(prototype).filter((name) => name !== "constructor");
}

/** Express forgets where a router is mounted, so this watches a server being put together. */
async function routesOfServer() {
  const uses = vi.spyOn(express.Router.prototype, "use").mock;
  const routes = vi.spyOn(express.Router.prototype, "route").mock;
  await (await startTestServer()).stop();

  function prefixOf(router) {
    const index = uses.calls.findIndex((given) => given.includes(router));
    if (index < 0) return "";
    const [path] = uses.calls[index];
    return prefixOf(uses.contexts[index]) + (typeof path === "string" ? path.replace(/\/$/, "") : "");
  }
  return routes.results.flatMap(({ value: { path, methods } }, index) =>
    Object.keys(methods).flatMap((method) =>
      [path].flat().map((each) => `${method.toUpperCase()} ${prefixOf(routes.contexts[index])}${each}`),
    ),
  );
}

test("the page gives the protocol's version", () => {
  expect(page).toContain(`The protocol's version is **${PROTOCOL_VERSION}**`);
});

test("it lists the server's routes, and a table's settings", async () => {
  expectListed("Routes", await routesOfServer());
  expect(namesIn(section("Routes"))).toEqual(expect.arrayContaining(Object.keys(settingsValidator.shape)));
});

test("it lists a room's requests, each with its fields", () => {
  const fieldsIn = (validator) =>
    Object.entries(validator.shape ?? {}).map(
      ([name, field]) => name + (field.type === "optional" ? "?" : ""),
    );
  const listed = rowsUnder("Requests").map(([name, payload]) => [namesIn(name), found(payload, /`(.+?)`/g)]);
  expect(Object.fromEntries(listed)).toEqual(
    Object.fromEntries(Object.entries(roomRequests).map(([name, validator]) => [name, fieldsIn(validator)])),
  );
});

test("it lists a room's messages and state", () => {
  expectListed("Messages", [
    ...fieldsOf("shared/protocol/match.ts", "RoomMessages"),
    ...fieldsOf("shared/protocol/chat.ts", "ChatMessages"),
  ]);
  expectListed("State", fieldsOf("shared/protocol/match.ts", "MatchView"));
  expect(section("State").replaceAll("?", "")).toContain(
    fieldsOf("shared/protocol/match.ts", "Seat").join(", "),
  );
});

test("it lists what is said in the queue's room", () => {
  const source = read("shared/protocol/queue.ts");
  const text = section("The queue's room");
  expectListed("The queue's room", found(source, /phase: "(\w+)"/g));
  expect(namesIn(text)).toEqual(
    expect.arrayContaining(fieldsOf("shared/protocol/queue.ts", "QueueMessages")),
  );
  expect(found(text, /send\("(\w+)"\)/g)).toEqual(found(/type QueueAnswer.*/.exec(source)[0], /"(\w+)"/g));
});

test("it lists the refusal codes", () => {
  expectListed("Refusals", REFUSAL_CODES);
});

test("it lists the package's exports, and their members", () => {
  const lists = found(read("sdk/index.ts"), /^export (?:type )?\{([^}]*)\}/gm);
  expect(lists).toHaveLength(found(read("sdk/index.ts"), /^(export)/gm).length);
  expectListed("Exports", found(lists.join(), /(\w+)\s*(?:,|$)/g));
  expectListed("Client", [...Object.keys(new Client()), ...methodsOf(Client)]);
  expectListed("Visit", methodsOf(Visit));
  for (const game of GAMES) expect(Object.keys(game)).toEqual(expect.arrayContaining(listedUnder("Game")));
});
