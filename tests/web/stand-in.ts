// The three card services on localhost, with invented cards.

import { createServer, type IncomingMessage } from "node:http";
import { text } from "node:stream/consumers";

const spell = (name: string, cmc: number, type_line = "Creature — Bear") => ({
  name,
  cmc,
  type_line,
  layout: "normal",
  mana_cost: `{${cmc - 1}}{G}`,
  oracle_text: "",
});
export const cubs = Array.from(
  { length: 78 },
  (_none, i) => `Cub ${String.fromCharCode(65 + (i % 26), 97 + Math.floor(i / 26))}`,
);
const magic = [
  spell("Chief", 2, "Legendary Creature — Bear"),
  spell("Hither // Yon", 2, "Sorcery"),
  { name: "Forest", cmc: 0, layout: "normal", type_line: "Basic Land — Forest", oracle_text: "" },
  ...cubs.map((name) => spell(name, 3)),
];

const monster = (id: number, name: string, desc: string) => ({
  id,
  name,
  desc,
  type: "Effect Monster",
  race: "Beast",
  level: 4,
});
const yugioh = [
  monster(
    11111111,
    "Scout",
    "When this card is Normal Summoned: You can add 1 Beast monster from your Deck to your hand.",
  ),
  monster(
    22222222,
    "Heckler",
    "During your opponent's turn (Quick Effect): You can discard this card; negate 1 effect.",
  ),
  monster(33333333, "Ox", "Cannot be destroyed by battle."),
];

const basic = (id: string, name: string, hp: string) => ({
  id,
  name,
  hp,
  number: id.split("-")[1],
  supertype: "Pokémon",
  subtypes: ["Basic"],
  attacks: [{ name: "Nip", cost: ["Fire"], text: "" }],
});
const pokemonFiles = new Map<string, unknown>([
  [
    "/sets/en.json",
    ["one", "two"].map((id) => ({
      id,
      series: "Pets",
      ptcgoCode: id.toUpperCase(),
      releaseDate: "2025/01/01",
    })),
  ],
  ["/cards/en/one.json", [basic("one-1", "Cat", "60"), basic("one-2", "Lion ex", "220")]],
]);

function replyTo(url: URL, body: string): [status: number, json: unknown] {
  if (url.pathname === "/cards/collection") {
    const names = (JSON.parse(body) as { identifiers: { name: string }[] }).identifiers.map(
      ({ name }) => name,
    );
    const data = magic.filter(({ name }) => name.split(" // ").some((face) => names.includes(face)));
    return names.length > 75 ? [422, { object: "error" }] : [200, { object: "list", not_found: [], data }];
  }
  if (url.pathname.endsWith("/cardinfo.php")) {
    const wanted = (url.searchParams.get("id") ?? url.searchParams.get("name") ?? "").split(/[,|]/);
    const data = yugioh.filter(({ id, name }) => wanted.includes(String(id)) || wanted.includes(name));
    return data.length > 0 ? [200, { data }] : [400, { error: "No card matches." }];
  }
  const file = pokemonFiles.get(url.pathname.replace(/.*master/, ""));
  return file ? [200, file] : [404, {}];
}

export class StandIn {
  readonly received: { path: string; body: string; time: number; headers: IncomingMessage["headers"] }[] = [];
  /** A status for every request, or a way to fail. */
  mood: "well" | "hang" | "no cors" | "garbage" | number = "well";

  private readonly server = createServer((request, response) => {
    void text(request).then((body) => {
      if (this.mood !== "no cors") response.setHeader("Access-Control-Allow-Origin", "*");
      if (request.method === "OPTIONS")
        return response.writeHead(204, { "Access-Control-Allow-Headers": "Content-Type" }).end();
      this.received.push({
        path: request.url ?? "",
        body,
        time: performance.now(),
        headers: request.headers,
      });
      if (this.mood === "hang") return undefined;
      const [status, json] =
        typeof this.mood === "number"
          ? [this.mood, {}]
          : replyTo(new URL(request.url ?? "", "http://127.0.0.1"), body);
      return response.writeHead(status).end(this.mood === "garbage" ? "<html>" : JSON.stringify(json));
    });
  });

  async start(): Promise<string> {
    await new Promise<void>((resolve) => this.server.listen(0, "127.0.0.1", resolve));
    return `http://127.0.0.1:${(this.server.address() as { port: number }).port}`;
  }

  stop() {
    this.server.close().closeAllConnections();
  }
}
