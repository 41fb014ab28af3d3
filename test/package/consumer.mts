// Compiled and run beside the installed package, as a bot writer's own code would be.
import {
  applyAll,
  type Client,
  decide,
  type Hive,
  hive,
  horror,
  type Move,
  type RefusalCode,
  Refused,
  SeededDice,
  start,
} from "holdout";

export async function playHive(client: Client, link: string): Promise<RefusalCode | undefined> {
  const visit = await client.join(link, hive);
  visit.on("action", ({ events }) => events satisfies readonly Hive["event"][]);
  (await visit.request("rematch")).code satisfies string;
  // @ts-expect-error There is no such request.
  await visit.request("cheat");
  // @ts-expect-error That is not what this request takes.
  await visit.request("say", { text: 1 });
  // @ts-expect-error That is an option of the other game.
  await client.openTable(horror, { teams: 2 });
  try {
    for await (const move of visit.moves()) {
      (move satisfies Move<Hive>).table.teams satisfies readonly object[];
      // @ts-expect-error That is an intent of the other game.
      await move.play({ type: "endTurn", model: "a" });
      await move.play({ type: "pass" });
    }
  } catch (error) {
    if (error instanceof Refused) return error.refusal.code;
  }
  return undefined;
}

const options = horror.options.parse({});
const dice = new SeededDice("any text");
const { table } = start(horror, horror.content(options), [horror.readyMade(options)[0].lineup], dice);
const decision = decide(horror, table, 0, horror.legalIntents(table, 0)[0], dice);
if ("refusal" in decision) throw new Refused(decision.refusal);
console.log(JSON.stringify(applyAll(horror, table, decision.events)) === JSON.stringify(decision.table));
