import { expect, test } from "vitest";
import { newPlayer, newTable, startMatch, Visitor } from "../support/visitors.ts";
import { button, describeInBrowser } from "./harness.ts";
import { visitAs } from "./sign-in.ts";

describeInBrowser("when things go wrong", (site) => {
  /** The page is the second player's, who waits for the first. */
  async function waitingAtTable() {
    const { code, players } = await startMatch(site.server.origin, "horror", [["mara"], ["teo"]]);
    await players[1].leave();
    const page = await visitAs(site, players[1].player, `/t/${code}`);
    await page.locator(".viewport").waitFor();
    const room = site.server.roomOf(code);
    return { page, room, other: players[0], killSocket: () => room.clients.at(-1).ref.terminate() };
  }

  test("a phone that was locked comes back to the match as it now stands", async () => {
    const { page, room, other, killSocket } = await waitingAtTable();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Page.setWebLifecycleState", { state: "frozen" });
    killSocket();
    await other.until(() => !other.view.seats[1].online);
    await other.play({ type: "endTurn", model: "mara" });

    await devtools.send("Page.setWebLifecycleState", { state: "active" });
    await button(page, "End turn").tap();
    await other.reach(3);
    expect(room.state.version).toBe(3);
  });

  test("offline is said, and taken back when the network returns", async () => {
    const { page, killSocket } = await waitingAtTable();
    site.allowErrors(/ERR_INTERNET_DISCONNECTED/);
    await page.context().setOffline(true);
    killSocket();
    await page.getByText("You are offline.").waitFor();
    await page.getByText("Reconnecting. Your seat is kept.").waitFor();

    await page.context().setOffline(false);
    await page.getByText("Reconnecting").waitFor({ state: "detached" });
    expect(await page.getByText("You are offline.").count()).toBe(0);
  });

  test("the home page and the player's own page say so when their matches cannot be fetched", async () => {
    const page = await visitAs(site, await newPlayer(site.server.origin, "Ada"), "/credits");
    site.allowErrors(/ERR_FAILED/);
    await page.route("/api/me/matches", (route) => route.abort());
    await page.goto("/");
    await page.getByText("Your matches could not be fetched. The server did not answer.").waitFor();
    await page.goto("/me");
    await page.getByRole("heading", { name: "This page did not load" }).waitFor();
  });

  test("a page that meets another build does not join it, and a reload brings it back", async () => {
    const { page, killSocket } = await waitingAtTable();
    await page.route("/build.json", (route) => route.fulfill({ json: { id: "next" } }));
    const sockets: unknown[] = [];
    page.on("websocket", (socket) => sockets.push(socket));
    killSocket();
    await page.getByRole("heading", { name: "This page is out of date" }).waitFor();
    expect(sockets).toEqual([]);

    await page.unrouteAll();
    await button(page, "Reload").tap();
    await page.locator(".viewport").waitFor();
  });

  test("the page names its build as pages of earlier releases look for it, so that they ask to be reloaded", async () => {
    const { id } = await (await fetch(`${site.server.origin}/build.json`)).json();
    const page = await visitAs(site, await newPlayer(site.server.origin, "Ada"), "/");
    expect(await page.locator('script[type="module"][src^="/"]').first().getAttribute("src")).toBe(`/${id}`);
  });

  test("a table with no free seat says so, and can be watched", async () => {
    const { origin } = site.server;
    const players = await Promise.all(["Ada", "Ben", "Cy"].map((name) => newPlayer(origin, name)));
    const code = await newTable(origin, players[0], "hive", { teams: 2 });
    for (const player of players.slice(0, 2)) await (await Visitor.join(origin, code, player)).sit();
    const page = await visitAs(site, players[2], `/t/${code}`);
    await page.getByText("Every seat is taken. Anyone else can watch.").waitFor();
    expect(await button(page, "Sit down").count()).toBe(0);
  });
});
