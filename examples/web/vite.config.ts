import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const engines = new URL("../../build/web/engine/bin", import.meta.url);

export default defineConfig({
  base: "./",
  build: { outDir: "../../build/web/site", emptyOutDir: true, license: { fileName: "licenses.txt" } },
  resolve: { alias: { engines: decodeURIComponent(engines.pathname) } },
  plugins: [
    VitePWA({
      injectRegister: false,
      // A new release waits until every tab of the old one is closed, so that none loses its files.
      workbox: {
        globPatterns: ["**/*"],
        maximumFileSizeToCacheInBytes: 8 << 20,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
      manifest: {
        name: "exodds",
        short_name: "exodds",
        description: "Exact odds for decks and dice",
        theme_color: "#0c5f47",
        background_color: "#f6f3ea",
        icons: [{ src: "icon.svg", sizes: "any", type: "image/svg+xml" }],
      },
    }),
  ],
});
