import { z } from "zod";
import { HostError } from "./host-error.ts";

const PORT_RULE = "must be a whole number from 0 to 65535";

const settings = z.object({
  PORT: z
    .string()
    .regex(/^\d+$/, PORT_RULE)
    .transform(Number)
    .pipe(z.int().max(65_535, PORT_RULE))
    .default(2567),
});

export interface Config {
  /** 0 takes any free port. */
  readonly port: number;
}

export function readConfig(env: NodeJS.ProcessEnv): Config {
  // An empty value counts as unset, as it does in a shell.
  const given = Object.fromEntries(
    Object.entries(env).map(([name, value]) => [name, value?.trim() || undefined]),
  );
  const parsed = settings.safeParse(given);
  if (parsed.success) return { port: parsed.data.PORT };

  const [issue] = parsed.error.issues;
  const name = String(issue?.path[0]);
  throw new HostError(`${name} ${issue?.message}, but it is ${JSON.stringify(given[name])}.`);
}
