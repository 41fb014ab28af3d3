import { createDecipheriv, createECDH, hkdfSync, randomBytes, randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

/** A push service on loopback, and the browsers behind it. */
export async function startPushService() {
  const devices = new Map();
  const http = createServer(async (request, response) => {
    devices.get(request.url).receive(request.headers, await buffer(request), response);
  });
  await once(http.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${http.address().port}`;
  return {
    origin,
    newDevice() {
      const path = `/${randomUUID()}`;
      return devices.set(path, new Device(origin + path)).get(path);
    },
    async stop() {
      http.close().closeAllConnections();
      await once(http, "close");
    },
  };
}

class Device extends EventEmitter {
  /** What has arrived and has not been taken by `next`. */
  unread = [];
  answer = (response) => response.writeHead(201).end();
  #curve = createECDH("prime256v1");
  #auth = randomBytes(16);

  constructor(endpoint) {
    super();
    const keys = { p256dh: this.#curve.generateKeys("base64url"), auth: this.#auth.toString("base64url") };
    this.subscription = { endpoint, keys };
  }

  receive(headers, body, response) {
    this.unread.push({ headers, ...JSON.parse(this.#decrypt(body)) });
    this.answer(response);
    this.emit("push");
  }

  async next() {
    if (this.unread.length === 0) await once(this, "push");
    return this.unread.shift();
  }

  /** RFC 8291, without the library that encrypted it. */
  #decrypt(body) {
    const [salt, sender, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
    const info = Buffer.concat([Buffer.from("WebPush: info\0"), this.#curve.getPublicKey(), sender]);
    const secret = Buffer.from(hkdfSync("sha256", this.#curve.computeSecret(sender), this.#auth, info, 32));
    const derive = (name, size) =>
      Buffer.from(hkdfSync("sha256", secret, salt, `Content-Encoding: ${name}\0`, size));
    const cipher = createDecipheriv("aes-128-gcm", derive("aes128gcm", 16), derive("nonce", 12));
    cipher.setAuthTag(record.subarray(-16));
    const padded = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()]);
    return padded.subarray(0, padded.lastIndexOf(2)).toString();
  }
}
