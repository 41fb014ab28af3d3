import fc from "fast-check";
import { expect, test } from "vitest";
import { ShorthandReader, ShorthandWriter } from "../../shared/protocol/shorthand.ts";
import { readText } from "../support/platform.ts";

test("the protocol's page shows what is really sent", () => {
  const page = readText(new URL("../../docs/protocol.md", import.meta.url));
  const [, example] = /^### Shorthand\n[\s\S]*?```jsonl\n([\s\S]*?)\n```/m.exec(page);
  const writer = new ShorthandWriter();
  const sent = ["E", "S"].map((facing, index) =>
    writer.write({ version: 2 + index, seat: 0, events: [{ type: "turned", model: "mara", facing, ap: 1 }] }),
  );
  expect(sent).toStrictEqual(example.split("\n").map((line) => JSON.parse(line)));
});

test("a reader gets back every action, whatever its events leave out and whenever the writer is replaced", () => {
  const event = fc.record(
    { to: fc.jsonValue({ maxDepth: 2 }), type: fc.constantFrom("moved", "hit"), by: fc.string() },
    { requiredKeys: ["type"], noNullPrototype: true },
  );
  const action = fc.record(
    { version: fc.nat(), events: fc.array(event), seat: fc.nat(), undo: fc.constant(true) },
    { requiredKeys: ["version", "events"], noNullPrototype: true },
  );
  const property = fc.property(fc.array(fc.array(action)), (spells) => {
    const reader = new ShorthandReader();
    for (const actions of spells) {
      const writer = new ShorthandWriter();
      expect(actions.map((each) => reader.read(writer.write(each)))).toStrictEqual(actions);
    }
  });
  fc.assert(property, { seed: 1 });
});
