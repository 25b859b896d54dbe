// Where the built things are, and how the tests reach them.

import { execSync } from "node:child_process";
import { join } from "node:path";

export const root = join(import.meta.dirname, "../..");
export const siteFolder = join(root, "build/web/site");
export const dataFolder = join(root, "tests/data");

/** A plain static host, with the site below its top. */
const port = process.env.EXODDS_PORT ?? "8417";
export const serveCommand = `exec python3 -m http.server ${port} --bind 127.0.0.1 --directory '${siteFolder}/..'`;
export const siteUrl = `http://127.0.0.1:${port}/site/`;

export const chromiumOptions = () => ({
  // The shell opens no window for each test, which takes most of a full browser's time.
  executablePath:
    process.env.CHROMIUM ?? execSync("command -v chromium-headless-shell", { encoding: "utf8" }).trim(),
  args: [
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  ],
});

/** What a command line prints, with the native programs on the path. */
export function runNatively(command: string, folder = dataFolder): string {
  const PATH = `${join(root, process.env.EXODDS_BUILD ?? "build/release", "bin")}:${process.env.PATH ?? ""}`;
  return execSync(command, {
    cwd: folder,
    env: { ...process.env, PATH },
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 1 << 28,
  });
}
