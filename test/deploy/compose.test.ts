import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { devNull } from "node:os";
import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { readConfig } from "../../server/platform/config.ts";
import { describeWith } from "../support/needs.ts";
import { withSlashes } from "../support/platform.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

describeWith("compose", "docker-compose.yml", (compose) => {
  /** As in a fresh clone: no .env, and nothing from the shell. */
  function resolved(env = {}) {
    const words = ["--env-file", devNull, "config", "--format", "json"];
    return JSON.parse(execFileSync(compose, words, { cwd: ROOT, env, encoding: "utf8" }));
  }
  const mountsOf = ({ volumes }) =>
    Object.fromEntries(volumes.map(({ source, target }) => [target, withSlashes(relative(ROOT, source))]));

  test("opens one port, and keeps the stores where only the nodes reach them", () => {
    const { services, networks } = resolved();
    const having = (holds) => Object.keys(services).filter((name) => holds(services[name]));
    expect(having(({ healthcheck }) => healthcheck?.test)).toEqual([
      "node-a",
      "node-b",
      "postgres",
      "proxy",
      "redis",
    ]);
    expect(having(({ ports }) => ports)).toEqual(["proxy"]);
    expect(services.proxy.ports).toMatchObject([{ published: "2567", target: 8080 }]);
    expect(having(({ networks }) => "front" in networks)).toEqual(["node-a", "node-b", "proxy"]);
    expect(having(({ networks }) => "stores" in networks)).toEqual(["node-a", "node-b", "postgres", "redis"]);
    expect(Object.keys(networks)).toEqual(["front", "stores"]);
    expect(networks.stores.internal).toBe(true);
    expect(services.postgres.volumes).toMatchObject([{ type: "volume", target: "/var/lib/postgresql/data" }]);
  });

  test("passes the public address to the nodes, and opens the port on the address to listen on", () => {
    expect(resolved().services.proxy.ports[0].host_ip).toBeUndefined();
    const { services } = resolved({
      HOLDOUT_PUBLIC_URL: "https://play.example.org",
      HOLDOUT_LISTEN: "127.0.0.1",
    });
    expect(services.proxy.ports).toMatchObject([{ host_ip: "127.0.0.1", published: "2567" }]);
    for (const name of ["node-a", "node-b"]) {
      const { publicOrigin, listenAddress } = readConfig(services[name].environment);
      expect([publicOrigin, listenAddress]).toEqual(["https://play.example.org", undefined]);
    }
  });

  test("mounts the proxy's configuration that the tests run, for HTTP or HTTPS", () => {
    const plain = mountsOf(resolved().services.proxy);
    expect(plain).toEqual({
      "/etc/holdout/nginx.conf": "deploy/nginx.conf",
      "/etc/holdout/nodes.conf": "deploy/nodes.conf",
      "/etc/holdout/listen.conf": "deploy/listen.conf",
    });
    expect(Object.values(plain).filter((path) => !existsSync(`${ROOT}/${path}`))).toEqual([]);

    const { proxy } = resolved({ COMPOSE_FILE: "docker-compose.yml:deploy/compose.https.yml" }).services;
    expect(mountsOf(proxy)).toEqual({
      ...plain,
      "/etc/holdout/listen.conf": "deploy/listen-https.conf",
      "/etc/holdout/certificates": "certificates",
    });
  });

  test("gives each node settings that it accepts, and the fixed address at which the proxy looks for it", () => {
    const { services } = resolved({ HOLDOUT_NETWORK: "10.9.8", POSTGRES_PASSWORD: "p@ss/word" });
    for (const name of ["node-a", "node-b"]) {
      const { environment, networks, healthcheck } = services[name];
      expect(services.proxy.extra_hosts).toContain(`${name}=${networks.front.ipv4_address}`);
      expect(environment).toMatchObject({ HOLDOUT_TRUST_PROXY: "10.9.8.0/24", PGPASSWORD: "p@ss/word" });
      expect(healthcheck.test.join(" ")).toContain(`:${readConfig(environment).port}/readyz`);
    }
    expect(services.postgres.environment.POSTGRES_PASSWORD).toBe("p@ss/word");
  });
});
