import { generateVAPIDKeys, type VapidKeys } from "web-push";
import type { Store } from "../../store/store.ts";

const SETTING = "push-keys";

/** The keys that push services know this server by. Of two first starts at once, both get the first's. */
export async function loadKeys({ db }: Store): Promise<VapidKeys> {
  await db
    .insertInto("settings")
    .values({ name: SETTING, value: JSON.stringify(generateVAPIDKeys()) })
    .onConflict((conflict) => conflict.column("name").doNothing())
    .execute();
  const { value } = await db
    .selectFrom("settings")
    .select("value")
    .where("name", "=", SETTING)
    .executeTakeFirstOrThrow();
  return JSON.parse(value);
}
