// Joins a table of either game by its link, and plays until the match is over:
//   node bot.js http://localhost:2567/t/BCDFGHJK
import { connect } from "holdout";

const link = process.argv[2];
if (!link) {
  console.error("Give the link of a table.");
  process.exit(1);
}

/** @param {{ type: string, targets?: string[] }} intent */
function isAttack({ type, targets = [] }) {
  return type === "shoot" || type === "attack" || (type === "act" && targets.length > 0);
}

const client = await connect(link, { name: "Dicey" });
const visit = await client.join(link);
await visit.sit();
console.log(`Seated at ${visit.game.title}. The host can start.`);

for await (const { table, seat, play } of visit.moves()) {
  const legal = visit.game.legalIntents(table, seat).filter(({ type }) => type !== "resign");
  // It attacks whoever it can, and otherwise does anything at all. This is the part to improve.
  const choices = legal.some(isAttack) ? legal.filter(isAttack) : legal;
  await play(choices[Math.floor(Math.random() * choices.length)]);
}

console.log(visit.result?.summary);
await visit.leave();
