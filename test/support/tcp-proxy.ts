import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/**
 * A TCP proxy on loopback in front of the loopback server at `url`, for network faults. Its `url` is the same
 * address with the proxy's port. A faulty connection passes nothing on, not even a close. `delayMs` gives the
 * time that each chunk takes, in either direction. None overtakes another.
 */
export async function startTcpProxy(url, { delayMs }: { delayMs?: () => number } = {}) {
  const target = Number(new URL(url).port);
  const links = new Set();
  let isCut = false;
  let trigger: { text: string; isDelivered: boolean; fire: () => void } | undefined;

  function forward(link, from, to) {
    const arrive = (step) => {
      if (link.isSilent) return;
      if (isCut) link.held.push(step);
      else step();
    };
    let travelling = Promise.resolve();
    const pass = (step) => {
      if (delayMs) travelling = Promise.all([travelling, sleep(delayMs())]).then(() => arrive(step));
      else arrive(step);
    };
    from.on("error", () => {});
    from.on("data", (chunk) => {
      const met =
        from === link.client && !link.isSilent && trigger && chunk.includes(trigger.text) && trigger;
      if (!met || met.isDelivered) pass(() => to.write(chunk));
      if (met) met.fire();
    });
    from.on("close", () => {
      pass(() => to.end());
      if (to.destroyed) links.delete(link);
    });
  }

  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ port: target, host: "127.0.0.1", noDelay: true });
    const link = { client, upstream, isSilent: false, held: [] };
    links.add(link);
    forward(link, client, upstream);
    forward(link, upstream, client);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  function silence() {
    for (const link of links) link.isSilent = true;
  }

  function drop() {
    for (const { client, upstream } of links) for (const socket of [client, upstream]) socket.destroy();
  }

  const { port } = server.address();
  return {
    port,
    url: Object.assign(new URL(url), { port }).href,
    /** The connections that are open now go silent for good, while new ones work, as in a failover. */
    silence,
    /** Does the same when a client next sends `text`, which reaches the server only if `isDelivered`. */
    silenceAt: (text, { isDelivered = false } = {}) =>
      new Promise<void>((resolve) => {
        function fire() {
          trigger = undefined;
          silence();
          resolve();
        }
        trigger = { text, isDelivered, fire };
      }),
    /** Holds back all traffic, of new connections too, as a network split does. */
    cut() {
      isCut = true;
    },
    /** Ends a cut. What was held back arrives late, as TCP would resend it. */
    heal() {
      isCut = false;
      for (const link of links) for (const step of link.held.splice(0)) if (!link.isSilent) step();
    },
    /** Closes the connections that are open now, and loses what is on its way. */
    drop,
    /** How many silenced connections their clients still hold open. */
    countSilent: () => [...links].filter((link) => link.isSilent && !link.client.destroyed).length,
    async close() {
      drop();
      await once(server.close(), "close");
    },
  };
}
