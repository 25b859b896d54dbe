import { useEffect } from "preact/hooks";
import { chinchirorin } from "./chinchirorin/area.tsx";
import { decks } from "./decks/area.tsx";
import { dice } from "./dice/area.tsx";
import { hashOf } from "./link/link.ts";
import { useAddress } from "./link/use-address.ts";
import { CopyButton } from "./parts/copy-button.tsx";
import { sutda } from "./sutda/area.tsx";

const areas = [decks, dice, chinchirorin, sutda] as const;

/** Following the link would add a step for Back that changes nothing. */
function stayOnTab(event: MouseEvent) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  scrollTo(0, 0);
}

export function App() {
  const { area, question, problem, change, link } = useAddress(areas);

  useEffect(() => {
    document.title = `${area.name} · exodds`;
    scrollTo(0, 0);
  }, [area]);

  return (
    <>
      <header class="masthead">
        <p class="brand">
          <img src="icon.svg" alt="" width="28" height="28" />
          exodds
        </p>
        <nav aria-label="Games">
          {areas.map(({ id, name, icon }) => (
            <a
              key={id}
              href={hashOf({ area: id, packed: "" })}
              aria-current={id === area.id ? "page" : undefined}
              onClick={id === area.id ? stayOnTab : undefined}
            >
              <svg viewBox="0 0 24 24" aria-hidden="true">
                <path d={icon} />
              </svg>
              {name}
            </a>
          ))}
        </nav>
        <CopyButton label="Copy link" text={link} />
      </header>
      <main>
        <h1 class="visually-hidden">{area.name}</h1>
        {problem && (
          <p class="notice error" role="alert">
            {problem} An example is shown in its place.
          </p>
        )}
        <div key={`${area.id} examples`} class="examples" role="group" aria-label="Examples">
          <span aria-hidden="true">Try</span>
          {area.examples.map((example) => (
            <button
              key={example.name}
              type="button"
              class="chip"
              onClick={() => change(example.question, "new question")}
            >
              {example.name}
            </button>
          ))}
        </div>
        <area.View key={area.id} question={question} change={change} />
      </main>
      <footer>
        Every answer is worked out on this device, and is exact unless it is marked as an estimate.{" "}
        <a href="licenses.txt">Licences</a>
      </footer>
    </>
  );
}
