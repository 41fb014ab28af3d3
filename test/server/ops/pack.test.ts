import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { PACKS } from "../../../shared/games/horror/packs/catalogue.ts";
import { mergePatch } from "../../../shared/util/merge-patch.ts";
import { buildProgram } from "../../support/process.ts";

let program: Awaited<ReturnType<typeof buildProgram>>;
beforeAll(async () => {
  program = await buildProgram();
});
afterAll(() => program.remove());

const run = (words, input) => program.run(words.split(" "), {}, input);
const classicWith = (patch) => JSON.stringify(mergePatch(PACKS.classic, patch));

test.each([
  ["classic", "--seats 2"],
  ["nightfall", "--seats 2 --scenario nightfall --difficulty hard --option tiles=6"],
])("%s, exported and simulated from its file, gives the results of the built-in pack", async (id, flags) => {
  const file = join(program.folder, `${id}.json`);
  writeFileSync(file, (await run(`pack export ${id}`)).stdout);
  const common = `${flags} --matches 2 --threads 1 --json`.split(" ");
  const fromFile = await program.run(["simulate", "--pack", file, ...common]);
  expect(JSON.parse(fromFile.stdout)).toMatchObject({ finished: 2, refused: 0 });
  expect(fromFile.stdout).toBe((await program.run(["simulate", "--game", "horror", ...common])).stdout);
});

test("simulate plays the pack's own numbers", async () => {
  const hopeless = classicWith({ missions: { escape: { losing: { lastRound: 1 } } } });
  const { stdout } = await run("simulate --pack - --matches 1 --json", hopeless);
  expect(JSON.parse(stdout)).toMatchObject({ finished: 1, meanRounds: 1 });
});

test("check passes a pack that can be played, with notes on the author's own cards", async () => {
  const head = { format: "holdout-pack", version: 1, id: "mine", name: "Mine", base: "classic" };
  const pack = { ...head, decks: { spare: ["knife"] }, missions: { escape: null, lastSeats: null } };
  expect(await run("pack check -", JSON.stringify(pack))).toMatchObject({
    status: 0,
    stdout:
      'Note: Decks > Spare (at "decks.spare"): Nothing brings this deck into play.\n"Mine" can be played: 1 mission.\n',
  });
});

test("check says where and what is wrong, all of it, and exits 1", async () => {
  const pack = classicWith({ monsters: { hound: { wounds: 0 } }, tiles: { gym: { holds: "rope" } } });
  const { status, stderr } = await run("pack check -", pack);
  expect([status, ...stderr.split("\n")]).toEqual([
    1,
    'Monsters > Zombie Hound > Wounds (at "monsters.hound.wounds"): This must be 1 or more, not 0.',
    'Tiles > Gym > Holds (at "tiles.gym.holds"): There is no item called "rope".',
    "It cannot be played: 2 faults.",
    "",
  ]);
});

test.each([
  ["pack export escape", 'There is no pack called "escape", only "nightfall" and "classic".'],
  ["pack check nowhere.json", "Cannot read nowhere.json: there is no such file."],
  ["simulate", "Say what to play, with --game or --pack."],
  ["simulate --pack - --game hive", "That is a pack for horror, not for hive."],
  ["simulate --pack - --campaign", "A pack has no campaign."],
])("%s is refused in a sentence", async (words, sentence) => {
  expect(await run(words, words.includes(" - ") ? classicWith({}) : "")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: `${sentence}\n`,
  });
});
