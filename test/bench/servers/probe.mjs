// Loaded into each server under test, to answer the benchmark. It does nothing until it is asked.
import { Session } from "node:inspector/promises";
import { isMainThread } from "node:worker_threads";

const SAMPLE_EVERY_US = 250;

const session = new Session();

const ANSWERS = {
  cpu() {
    const { user, system } = process.cpuUsage();
    return user + system;
  },
  async startProfile() {
    session.connect();
    await session.post("Profiler.enable");
    await session.post("Profiler.setSamplingInterval", { interval: SAMPLE_EVERY_US });
    return session.post("Profiler.start");
  },
  async stopProfile() {
    const { profile } = await session.post("Profiler.stop");
    session.disconnect();
    return profile;
  },
};

if (isMainThread) {
  process.on("message", async (question) => process.send(await ANSWERS[question]()));
  // No server outlives the benchmark.
  process.on("disconnect", () => process.exit(1));
}
