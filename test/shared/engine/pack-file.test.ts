import fc from "fast-check";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { documentIn, MAX_PACK_BYTES, packText } from "../../../shared/engine/pack-file.ts";
import { REPLAY_FORMAT } from "../../../shared/engine/replay/file.ts";
import { horrorPacks } from "../../../shared/games/horror/pack-format.ts";
import { syntaxFaultIn } from "../../../shared/util/json-syntax.ts";

const PACK = { ...horrorPacks.builtIn.classic, name: "Zoë’s café – night" };
const read = (text) => horrorPacks.read(documentIn(Buffer.from(text)));

test.each([
  ["utf8", false, "\n"],
  ["utf8", true, "\r\n"],
  ["utf8", false, "\r"],
  ["utf16le", true, "\r\n"],
  ["utf16be", true, "\n"],
  ["win1252", false, "\r\n"],
])(
  "a pack in %s, with a byte-order mark: %s and %j between lines, reads the same",
  (encoding, addBOM, end) => {
    const bytes = iconv.encode(packText(PACK).replaceAll("\n", end), encoding, { addBOM });
    expect(horrorPacks.read(documentIn(bytes))).toEqual(PACK);
  },
);

test.each([
  ['{\r\n  "a": 1,\r\n}', 'Line 3, column 1: A comma cannot come just before "}".'],
  ['{\r  "a": 1\r  "b": 2 }', 'Line 3, column 3: Here a comma or "}" should come, not a quote.'],
  ['{ "a": 1,\n  "\\u0061": 2 }', 'Line 2, column 3: The key "a" comes twice in one object.'],
  ["{ “a”: 1 }", 'Line 1, column 3: Here a key in double quotes should come, not "“".'],
  ['{ "a": True }', 'Line 1, column 8: Here a value should come, not "True".'],
  ['{ "a": "b,\n "c": 1 }', "Line 1, column 11: A text lacks its closing quote"],
  ['{ "a": "C:\\packs" }', "Line 1, column 11: A backslash"],
  ["{ // mine\n}", "Line 1, column 3: JSON cannot hold comments."],
  ["{\u00a0}", "Line 1, column 2: JSON takes only plain spaces"],
  ['{ "a": [1', 'Line 1, column 10: The file is cut off where a comma or "]" should come.'],
  ["{}{}", "Line 1, column 3: Here the end of the file should come"],
  [`{"a":${"[".repeat(100_000)}`, "nested too deep"],
  [" \n", "That file is empty."],
  ["Leader, lasgun", "That file is not a pack"],
  ['{ "name": "holdout" }', 'a pack is a JSON object with "format": "holdout-pack"'],
  [JSON.stringify({ format: REPLAY_FORMAT }), "This is the replay of a match, not a pack."],
  [" ".repeat(MAX_PACK_BYTES + 1), "too big for a pack"],
])("refuses a bad file with its cause (%#)", (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test("finds a fault in just the texts that JSON.parse refuses, or that repeat a key", () => {
  const edit = fc.tuple(fc.nat(), fc.nat(2), fc.constantFrom("", ...'{}[]",:\\0-.eE \n\tu'));
  const property = fc.property(fc.json({ maxDepth: 3 }), edit, (json, [place, cut, added]) => {
    const at = place % json.length;
    const text = json.slice(0, at) + added + json.slice(at + cut);
    const fault = syntaxFaultIn(text, 20);
    if (!fault) JSON.parse(text);
    else if (!fault.reason.includes("twice")) expect(() => JSON.parse(text)).toThrow();
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
