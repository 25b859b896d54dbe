// A short run in a browser that Playwright cannot drive: node tests/web/other-browsers.ts firefox|webkit
//
// It serves the site beside a page that holds it in a frame, works it, and posts back what happened.

import { spawn } from "node:child_process";
import { globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { text } from "node:stream/consumers";
import { siteFolder } from "./site.ts";

/** This runs in the browser, so it may use nothing from outside itself. */
async function workThePage() {
  const frame = Object.assign(document.createElement("iframe"), {
    src: "/site/index.html",
    width: 1200,
    height: 800,
  });
  document.body.append(frame);
  const find = async (selector: string, words = "") => {
    for (const end = Date.now() + 120_000; Date.now() < end;) {
      const all = frame.contentDocument?.querySelectorAll<HTMLElement>(selector) ?? [];
      const found = [...all].find((one) => one.textContent.includes(words));
      if (found) return found;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    throw new Error(
      `no ${selector} with '${words}' in: ${frame.contentDocument?.querySelector(".lead")?.textContent ?? ""}`,
    );
  };
  const answered = (words: string) => find(".lead .summary:not(.stale)", words);
  await answered("4274544055/26303495504");
  await find("canvas[width]");
  for (const [selector, words, shown] of [
    [".chip", "Turn-two Charizard", "Rough estimate"],
    [".chip", "Land drops", "3 land"],
    ["nav a", "Chinchirorin", "37/1944"],
    ["nav a", "Sutda", "12/17"],
    [".chip", "Facing a bet", "always call"],
    ["nav a", "Dice", "15869/1296"],
    [".chip", "AnyDice attack", "219/40"],
  ] as const) {
    (await find(selector, words)).click();
    await answered(shown);
  }
  if (getComputedStyle(await find(".cm-scroller", "longsword")).display !== "flex")
    throw new Error("the editor has no style");
}

const report = `(${String(workThePage)})().then(() => "passed", String).then((body) => fetch("/result", { method: "POST", body }))`;
const types = new Map([
  [".html", "text/html"],
  [".js", "text/javascript"],
  [".css", "text/css"],
  [".svg", "image/svg+xml"],
]);
const files = new Set(globSync("**/*.*", { cwd: siteFolder }));

const server = createServer(({ url = "" }, response) => {
  const path = url.replace(/^\/site\//, "");
  if (url === "/")
    response.writeHead(200, { "Content-Type": "text/html" }).end(`<body><script>${report}</script>`);
  else if (files.has(path))
    response
      .writeHead(200, { "Content-Type": types.get(extname(path)) ?? "application/octet-stream" })
      .end(readFileSync(join(siteFolder, path)));
  else response.writeHead(404).end();
});
const result = new Promise<string>((resolve) => {
  server.on("request", (request) => request.url === "/result" && resolve(text(request)));
  setTimeout(resolve, 300_000, "it did not finish").unref();
});
await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
const { port } = server.address() as { port: number };

// The server is also the browser's proxy, so that the browser's own traffic goes no further.
const [home, address] = [mkdtempSync(join(tmpdir(), "exodds-browser-")), `http://127.0.0.1:${port}/`];
writeFileSync(
  join(home, "user.js"),
  'user_pref("network.proxy.type", 5);\nuser_pref("network.proxy.failover_direct", false);\n',
);
const command =
  process.argv[2] === "firefox"
    ? ["firefox-esr", "--headless", "--profile", home]
    : ["xvfb-run", "--auto-servernum", ...globSync("/usr/lib/*/webkit2gtk-4.*/MiniBrowser").slice(-1)];
const env = { ...process.env, HOME: home, http_proxy: address, https_proxy: address, no_proxy: "127.0.0.1" };
const { pid } = spawn(command[0] ?? "", [...command.slice(1), address], {
  env,
  detached: true,
  stdio: "ignore",
});

const outcome = await result;
if (pid !== undefined) process.kill(-pid);
server.close().closeAllConnections();
rmSync(home, { recursive: true, force: true, maxRetries: 10 });
console.log(`${process.argv[2] ?? ""}: ${outcome}`);
process.exitCode = outcome === "passed" ? 0 : 1;
