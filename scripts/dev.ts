import { createServer } from "vite";
import { inDevelopment } from "../server/http/headers.ts";
import { exitOnOperatorError } from "../server/platform/errors.ts";
import { serve } from "../server/serve.ts";

// Vite reloads the page when the client changes. `tsx watch` restarts this when the server does.
const vite = await createServer({ server: { middlewareMode: true } });
await serve(() => inDevelopment(vite.middlewares)).catch(exitOnOperatorError);
