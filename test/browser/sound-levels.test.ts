import { fileURLToPath } from "node:url";
import { chromium, type Page } from "playwright-core";
import icons from "unplugin-icons/vite";
import { build } from "vite";
import { beforeAll, expect, test } from "vitest";
import { describeWith } from "../support/needs.ts";

const CALM = { tension: 0, hasHeartbeat: false };
const PANIC = { tension: 1, hasHeartbeat: true };
const AMBIENCES = ["rain", "hum", "drips"];

describeWith("chromium", "the horror board's sound, rendered offline", (executablePath: string) => {
  let page: Page;
  const render = (what, ...args) =>
    page.evaluate(([what, args]) => window.offline[what](...args), [what, args]);

  beforeAll(async () => {
    const entry = fileURLToPath(new URL("offline-audio.ts", import.meta.url));
    const lib = { entry, formats: ["iife"], name: "offlineAudio" };
    const [{ output }] = await build({
      configFile: false,
      plugins: [icons({ compiler: "raw" })],
      logLevel: "error",
      build: { lib, write: false },
    });
    const browser = await chromium.launch({ executablePath });
    page = await browser.newPage();
    await page.addScriptTag({ content: output[0].code });
    return () => browser.close();
  });

  test.each(AMBIENCES)(
    "the bed with %s grows with the tension, and stays well under a shot",
    async (ambience) => {
      const moods = [CALM, { ...CALM, tension: 0.5 }, { ...CALM, tension: 1 }, PANIC];
      const beds = await Promise.all(moods.map((mood) => render("bed", ambience, mood)));
      for (const [index, { level }] of beds.slice(1).entries())
        expect(level).toBeGreaterThan(beds[index].level + 1);
      expect(beds[0].level).toBeGreaterThan(-48);
      expect(beds[3].peak).toBeLessThan((await render("voices", ["GUNS.pistol"])).peak - 6);
    },
  );

  test("each place has its own tone", async () => {
    const beds = await Promise.all(AMBIENCES.map((ambience) => render("bed", ambience, CALM)));
    const [rain, hum, drips] = beds.map(({ pitch }) => pitch);
    expect(rain).toBeGreaterThan(2 * drips);
    expect(drips).toBeGreaterThan(1.25 * hum);
  });

  test("a bed that is playing follows the mood, and is silent within a second of stopping", async () => {
    const { level } = await render("bed", "rain", CALM);
    expect((await render("changedBed", CALM, PANIC, 3)).level).toBeGreaterThan(level + 6);
    expect((await render("changedBed", PANIC, undefined, 0.8)).peak).toBeLessThan(-90);
  });

  test("every voice can be heard, and none clips, even with the loudest all at once", async () => {
    const names = await page.evaluate(() => window.offline.names);
    for (const name of names) {
      const { peak } = await render("voices", [name]);
      expect(peak, name).toBeGreaterThan(-36);
      expect(peak, name).toBeLessThan(-3);
    }
    expect((await render("voices", names, undefined, PANIC)).peak).toBeLessThan(0);
  });

  test("a shotgun is deeper and longer than a handgun, and a flame has no bang", async () => {
    const [pistol, shotgun, flame] = await Promise.all(
      ["pistol", "scattergun", "flamethrower"].map((gun) => render("voices", [`GUNS.${gun}`])),
    );
    expect(shotgun.pitch).toBeLessThan(pistol.pitch);
    expect(shotgun.level).toBeGreaterThan(pistol.level + 2);
    expect(flame.peak - flame.level).toBeLessThan(pistol.peak - pistol.level - 3);
  });

  test("a noise comes from its side, and is fainter and duller from afar", async () => {
    const places = [
      { x: -6, y: 0 },
      { x: 6, y: 0 },
      { x: 0, y: 2 },
      { x: 0, y: 17 },
    ];
    const [left, right, near, far] = await Promise.all(
      places.map((at) => render("voices", ["GUNS.pistol"], at)),
    );
    expect(left.balance).toBeLessThan(-8);
    expect(right.balance).toBeGreaterThan(8);
    expect(Math.abs(near.balance)).toBeLessThan(1.5);
    expect(far.level).toBeLessThan(near.level - 6);
    expect(far.pitch).toBeLessThan(near.pitch / 2);
  });
});
