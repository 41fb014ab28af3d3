import express, { type RequestHandler } from "express";
import helmet, { contentSecurityPolicy } from "helmet";

const SELF = "'self'";
const NONE = "'none'";

const POLICY = {
  defaultSrc: NONE,
  scriptSrc: SELF,
  styleSrc: SELF,
  // Phaser's own few textures are data: addresses.
  imgSrc: [SELF, "data:"],
  fontSrc: SELF,
  connectSrc: SELF,
  workerSrc: SELF,
  manifestSrc: SELF,
  formAction: SELF,
  baseUri: NONE,
  frameAncestors: NONE,
};

/** A friend on the same network gets plain HTTP, where the headers that need HTTPS only make a browser complain. */
function headersFor(isSecure: boolean): RequestHandler {
  return helmet({
    contentSecurityPolicy: { useDefaults: false, directives: POLICY },
    // The operator's other subdomains may not have HTTPS.
    strictTransportSecurity: isSecure && { includeSubDomains: false },
    crossOriginOpenerPolicy: isSecure,
    originAgentCluster: isSecure,
    xFrameOptions: { action: "deny" },
  });
}

const [plain, secure] = [headersFor(false), headersFor(true)];

export const securityHeaders: RequestHandler = (request, response, next) =>
  (request.secure ? secure : plain)(request, response, next);

/** Vite writes styles into the page, and reloads it through a socket on another port, which a worker watches. */
export function inDevelopment(pages: RequestHandler): RequestHandler {
  const directives = {
    ...POLICY,
    styleSrc: [SELF, "'unsafe-inline'"],
    connectSrc: [SELF, "ws:"],
    workerSrc: [SELF, "blob:"],
  };
  return express.Router().use(contentSecurityPolicy({ useDefaults: false, directives }), pages);
}
