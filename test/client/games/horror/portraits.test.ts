import { expect, test } from "vitest";
import { symmetric } from "../../../../client/games/horror/art/portraits/brush.ts";
import { portraitUrl } from "../../../../client/games/horror/art/portraits/portrait.ts";
import { monsterAppearance, survivorAppearance } from "../../../../client/games/horror/art/theme.ts";
import { conditionOf } from "../../../../client/games/horror/hud/portrait.tsx";
import { modelLook } from "../../../../shared/games/horror/content/looks.ts";
import { position } from "../../../support/horror.ts";

const PLAIN = { body: "average", colour: "#3b92f7" };
const CONDITIONS = ["well", "hurt", "down", "dead"];

const svgOf = (look, condition = "well", appearanceFor = survivorAppearance) =>
  decodeURIComponent(portraitUrl(appearanceFor({ look }), condition));

/** The plain look with each value of one part. */
function looksWith(part) {
  const schema = part === "body" ? modelLook.shape.body : modelLook.shape[part].unwrap();
  const values = schema.options ?? schema.unwrap().element.options.map((each) => [each]);
  return values.map((value) => ({ ...PLAIN, [part]: value }));
}

test.each(["body", "hair", "beard", "headgear", "outfit", "gear", "marks"])(
  "each choice of %s gives a portrait of its own",
  (part) => {
    const svgs = looksWith(part).map((look) => svgOf(look));
    expect(new Set(svgs).size).toBe(svgs.length);
  },
);

test.each(["body", "pose", "hair", "beard", "headgear", "outfit", "gear", "marks"])(
  "any %s is drawn whole, on either side and in any condition",
  (part) => {
    for (const look of looksWith(part))
      for (const condition of CONDITIONS)
        for (const side of [survivorAppearance, monsterAppearance])
          expect(svgOf(look, condition, side).match(/undefined|NaN|false|--|d=""|"#[0-9a-f]{9}/)).toBeNull();
  },
);

test("the conditions differ in shape, whatever the body", () => {
  for (const look of looksWith("body")) {
    const shapes = CONDITIONS.map((condition) => svgOf(look, condition).replace(/#[0-9a-f]+/g, ""));
    expect(new Set(shapes).size).toBe(CONDITIONS.length);
  }
});

test("a half is closed by its mirror image, drawn backwards", () => {
  expect(symmetric("M0,1Q2,3 4,5L0,6")).toBe("M0,1Q2,3 4,5L0,6L-4,5Q-2,3 -0,1z");
});

test("a survivor's condition follows their wounds and their fate", () => {
  const { table } = position("M . S", { scenario: "nightfall" });
  const { mara, ...others } = table.models;
  const withMara = (changes) => ({ ...table, models: { ...others, mara: { ...mara, ...changes } } });
  const gone = (fate) => ({ ...table, models: others, survivors: [{ id: "mara", fate }] });
  const tables = [
    table,
    withMara({ wounds: 1 }),
    withMara({ wounds: 3, fellIn: 1 }),
    gone("dead"),
    gone("escaped"),
  ];
  expect(tables.map((each) => conditionOf(each, "mara"))).toEqual([...CONDITIONS, "well"]);
});
