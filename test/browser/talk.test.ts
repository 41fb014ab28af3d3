import { expect, test } from "vitest";
import { layoutOf } from "../../client/games/hive/layout.ts";
import { gang } from "../support/hive.ts";
import { startMatch } from "../support/visitors.ts";
import { clickBoard, onScreen } from "./board.ts";
import { button, describeInBrowser, LAPTOP, PHONE } from "./harness.ts";
import { layoutOn } from "./hive-driver.ts";
import { signIn } from "./sign-in.ts";

const HOSTILE = `<img src=x onerror="alert(1)"> שלום 🎲`;

const chat = (page) => page.getByRole("region", { name: "Chat" });
const messages = (page) => expect.poll(() => chat(page).locator(".chat-text").allTextContents());

async function write(page, text) {
  await page.getByLabel("Message to the").fill(text);
  await page.keyboard.press("Enter");
}

describeInBrowser("talking and watching", (site) => {
  async function visit(code, device, player) {
    const page = await site.newVisitor(device);
    if (player) await signIn(page, player);
    await page.goto(`/t/${code}`);
    await page.locator(".viewport-canvas canvas").waitFor();
    return page;
  }

  test("a player and a spectator chat, ping and mute", async () => {
    const lineups = [gang("Rats"), gang("Cogs")];
    const { code, players } = await startMatch(site.server.origin, "hive", lineups, { teams: 2 });
    const ann = await visit(code, PHONE, players[0].player);
    const fan = await visit(code, LAPTOP);

    await button(fan, "Chat").click();
    await button(fan, "Give a name to talk").click();
    await chat(fan).locator("input:focus").fill("Fan");
    await button(fan, "Join in").click();
    await button(fan, "Join in").waitFor({ state: "detached" });
    await chat(fan).locator("input:focus").waitFor();
    await write(fan, "x".repeat(10_000));
    await chat(fan).getByText("at most 300 characters").waitFor();
    await write(fan, "Go for the medic");
    await messages(fan).toEqual(["Go for the medic"]);

    await players[1].request("say", { text: HOSTILE });
    await button(ann, "Chat 1 unread").click();
    await messages(ann).toEqual([HOSTILE]);
    await write(ann, "Good luck");
    await messages(fan).toEqual(["Go for the medic", HOSTILE, "Good luck"]);

    await button(ann, "Mute Player 1").click();
    await ann.reload();
    await ann.getByRole("button", { name: "Chat", exact: true }).click();
    await messages(ann).toEqual(["Good luck"]);
    await button(ann, "Unmute Player 1").click();
    await messages(ann).toEqual([HOSTILE, "Good luck"]);

    const pinged = new Promise((resolve) => players[1].room.onMessage("pinged", resolve));
    const named = fan.getByText("Player 0 pings the board").waitFor();
    await button(ann, "Ping").click();
    const { table } = players[1];
    const { x, y } = await onScreen(ann, (await layoutOn(ann, table)).signOf(2));
    await ann.touchscreen.tap(x, y);
    await named;
    // A phone arranges the ring in its own way, but sends the place as every screen knows it.
    const sign = layoutOf(table.ring).signOf(2);
    expect(await pinged).toMatchObject({ x: expect.closeTo(sign.x, 1), y: expect.closeTo(sign.y, 1) });
  });

  test("a spectator inspects a model, looks back while the match goes on, and returns to live", async () => {
    const { code, players } = await startMatch(site.server.origin, "horror", [["mara"], ["teo"]]);
    const [ann] = players;
    await ann.play({ type: "step", model: "mara", way: "N" });
    const fan = await visit(code, LAPTOP);
    const apLeft = () => expect.poll(() => fan.locator(".dock-left b").textContent());
    const afterStep = ann.table.turn.ap;

    await clickBoard(fan, ann.table.models.teo);
    await fan.locator(".sheet-card").getByRole("heading", { name: "Teo" }).waitFor();
    await button(fan, "Follow the action").click();
    await fan.getByRole("button", { name: "Follow the action", pressed: false }).waitFor();

    await button(fan, "Look back").click();
    await apLeft().toBe(`${afterStep + 1} AP`);
    await ann.play({ type: "turn", model: "mara", facing: "W" });
    await fan.getByText("1 / 3").waitFor();
    await apLeft().toBe(`${afterStep + 1} AP`);
    await fan.keyboard.press("ArrowRight");
    await apLeft().toBe(`${afterStep} AP`);

    await button(fan, "Return to live").click();
    await apLeft().toBe(`${ann.table.turn.ap} AP`);
    await ann.play({ type: "endTurn", model: "mara" });
    await fan.getByText("Player 1 is playing").waitFor();
  });
});
