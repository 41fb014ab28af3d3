import { createServer } from "vite";
import { inDevelopment } from "../server/http/headers.ts";
import { readConfig } from "../server/platform/config.ts";
import { exitOnOperatorError } from "../server/platform/errors.ts";
import { serve } from "../server/serve.ts";
import { serveMonitor } from "./monitor.ts";

try {
  // Vite reloads the page when the client changes. `tsx watch` restarts this when the server does.
  const vite = await createServer({ server: { middlewareMode: true } });
  await serve(() => inDevelopment(vite.middlewares));
  // The port after the game's, so that an open tab outlasts a restart. With PORT=0, any free one.
  const { port } = readConfig(process.env);
  process.stdout.write(`  Monitor: ${await serveMonitor(port && port + 1)}\n\n`);
} catch (error) {
  exitOnOperatorError(error);
}
