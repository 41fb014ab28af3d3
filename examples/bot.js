// Joins a table of either game by its link, and plays until the match is over:
//   node bot.js http://localhost:2567/t/BCDFGHJK
import { connect, Refused } from "holdout";

function isAttack({ type, targets = [] }) {
  return type === "shoot" || type === "attack" || (type === "act" && targets.length > 0);
}

async function playAt(link) {
  const client = await connect(link, { name: "Dicey" });
  const visit = await client.join(link);
  await visit.sit();
  console.log(`Seated at ${visit.game.title}. The host can start.`);

  for await (const { table, seat, play } of visit.moves()) {
    const legal = visit.game.legalIntents(table, seat).filter(({ type }) => type !== "resign");
    // It attacks whoever it can, and otherwise does anything at all. This is the part to improve.
    const choices = legal.some(isAttack) ? legal.filter(isAttack) : legal;
    // When a teammate has spoilt the move, this gives false, and the loop comes round with the new table.
    await play(choices[Math.floor(Math.random() * choices.length)]);
  }

  console.log(visit.result.summary);
  await visit.leave();
}

await playAt(process.argv[2] ?? "").catch((error) => {
  console.error(error instanceof Refused ? error.message : error);
  process.exit(1);
});
