import { render } from "preact";
import { App } from "./app.tsx";
import "./styles/theme.css";
import "./styles/layout.css";
import "./styles/controls.css";
import "./styles/answers.css";
import "./styles/areas.css";

// The rest of the site is kept for use offline, but not before the first answer has had the line to itself.
if ("serviceWorker" in navigator)
  addEventListener("answered", () => void navigator.serviceWorker.register("sw.js").catch(console.warn), {
    once: true,
  });
// A file dropped beside its field would otherwise replace the page.
for (const name of ["dragover", "drop"] as const)
  addEventListener(name, (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
render(<App />, document.getElementById("app") ?? document.body);
