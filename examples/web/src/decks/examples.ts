import type { Area } from "../area.ts";
import type { Question, Stage, Want } from "./question.ts";

const one = (card: string, zone: Want["zone"] = "hand"): Want => ({ card, relation: ">=", copies: 1, zone });

const blank: Question = {
  list: "",
  secondList: null,
  counts: [],
  form: "picked",
  wants: [],
  join: "and",
  typed: "",
  game: "",
  turn: 2,
  draw: 7,
  isSecond: false,
  isPlayed: false,
  mulligans: 0,
  steps: "",
  mayEstimate: false,
  budget: "",
  cardData: "",
  facts: [],
  stages: [],
  groups: [],
  commanders: [],
  blanks: [],
  isAnySize: false,
  showsSwaps: false,
};

const charizardList = `Pokémon: 17
4 Charmander
1 Charmeleon
3 Charizard ex
2 Pidgey
1 Pidgeotto
2 Pidgeot ex
2 Duskull
1 Rotom V
1 Lumineon V

Trainer: 35
4 Arven
3 Iono
2 Professor's Research
3 Boss's Orders
4 Ultra Ball
4 Buddy-Buddy Poffin
3 Nest Ball
4 Rare Candy
2 Super Rod
3 Counter Catcher
3 Switch

Energy: 8
8 Basic Fire Energy
`;

const cards = charizardList.match(/(?<=^\d+ ).+/gm) ?? [];
const basics = ["Charmander", "Pidgey", "Duskull", "Rotom V", "Lumineon V"];
const evolvesFrom = new Map([
  ["Charmeleon", "Charmander"],
  ["Charizard ex", "Charmeleon"],
  ["Pidgeotto", "Pidgey"],
  ["Pidgeot ex", "Pidgeotto"],
]);

function stageOf(card: string): Stage {
  const from = evolvesFrom.get(card);
  return { card, kind: from ? "evolves" : basics.includes(card) ? "basic" : "none", from: from ?? "" };
}

const fact = (group: string, members: string[]) => ({ group, members, judged: [...cards] });

const charizard: Question = {
  ...blank,
  list: charizardList,
  wants: [one("Rare Candy"), one("Charizard ex")],
  stages: cards.map(stageOf),
  facts: [
    fact("hp-70-or-less", ["Charmander", "Pidgey", "Duskull"]),
    fact("Infernal Reign", ["Charizard ex"]),
    fact("Quick Search", ["Pidgeot ex"]),
    fact("Instant Charge", ["Rotom V"]),
    fact("Luminous Sign", ["Lumineon V"]),
    fact("item", [
      "Ultra Ball",
      "Buddy-Buddy Poffin",
      "Nest Ball",
      "Rare Candy",
      "Super Rod",
      "Counter Catcher",
      "Switch",
    ]),
    fact("supporter", ["Arven", "Iono", "Professor's Research", "Boss's Orders"]),
    fact("tool", []),
  ],
};

const burn: Question = {
  ...blank,
  list: `Creatures (16)
4 Goblin Guide
4 Monastery Swiftspear
4 Eidolon of the Great Revel
4 Soul-Scar Mage

Spells (24)
4 Lightning Bolt
4 Lava Spike
4 Rift Bolt
4 Searing Blaze
4 Skewer the Critics
4 Skullcrack

Lands (20)
20 Mountain
`,
  wants: [{ ...one("land"), copies: 3 }],
  turn: 3,
};

export const examples: Area<Question>["examples"] = [
  { name: "A two-card combo", question: charizard },
  {
    name: "Turn-two Charizard",
    question: { ...charizard, wants: [one("Charizard ex", "board")], isPlayed: true, isSecond: true },
  },
  { name: "Land drops", question: burn },
];
