import { onTestFinished } from "vitest";
import { connect, hive } from "../../sdk/index.ts";

/** A visit that ends with the test. */
export async function visitOf(client, link) {
  const visit = await client.join(link);
  onTestFinished(() => visit.leave());
  return visit;
}

/** A short match of Hinterhive that has just started. */
export async function duelAt(origin) {
  const host = await connect(origin, { name: "Ann" });
  const guest = await connect(origin, { name: "Bo" });
  const link = await host.openTable(hive, { teams: 2, dayLimit: 2 });
  const visits = [await visitOf(host, link), await visitOf(guest, link)];
  for (const visit of visits) await visit.sit();
  await visits[0].request("start");
  await visits[1].until(() => visits[1].table);
  return { link, guest, visits };
}

export function firstIntent({ table, seat }) {
  return hive.legalIntents(table, seat).find(({ type }) => type !== "resign");
}

/** The move that the match waits for, with an intent that is legal. */
export async function nextMove(visits) {
  const [seat] = hive.seatsToAct(visits[0].table);
  const { value: move } = await visits[seat].moves().next();
  return { ...move, intent: firstIntent(move) };
}
