import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import remote from "selenium-webdriver/remote/index.js";
import { PROGRAMS } from "../support/programs.ts";

/* Playwright drives only its own builds of Firefox and WebKit, so the stock browsers go through WebDriver. */

const SESSIONS = {
  firefox(env) {
    const options = new firefox.Options()
      .setBinary(PROGRAMS.firefox.found)
      .setPreference("webgl.force-enabled", true);
    const service = new firefox.ServiceBuilder(PROGRAMS.geckodriver.found).setEnvironment(env).build();
    const driver = firefox.Driver.createSession(options, service);
    return { driver, quit: () => driver.quit() };
  },
  async webkit(env) {
    const service = new remote.DriverService.Builder(PROGRAMS.webkit.found)
      .setLoopback(true)
      .setEnvironment(env)
      .build();
    const driver = await new Builder()
      .usingServer(await service.start())
      .withCapabilities({ browserName: "MiniBrowser" })
      .build();
    return { driver, quit: () => driver.quit().finally(() => service.kill()) };
  },
};

/** Starts the browser on a virtual display of its own, without which it has no WebGL. */
export async function launch(engine: keyof typeof SESSIONS) {
  const screen = ["-screen", "0", "1280x900x24"];
  const display = spawn(PROGRAMS.xvfb.found, ["-displayfd", "1", "-nolisten", "tcp", ...screen]);
  const [number] = await once(display.stdout, "data");
  const { driver, quit } = await SESSIONS[engine]({ ...process.env, DISPLAY: `:${String(number).trim()}` });
  await driver.manage().window().setRect({ width: 1100, height: 760 });
  return { driver, close: () => quit().finally(() => display.kill()) };
}
