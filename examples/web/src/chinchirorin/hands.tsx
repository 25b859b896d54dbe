// The hands as players know them: by their dice, and in Japanese.

const points = [6, 5, 4, 3, 2, 1].map((point) => {
  const pair = point === 2 ? 3 : 2;
  return [
    String(point),
    { faces: [pair, pair, point], english: `point ${point}`, japanese: `${point}の目` },
  ] as const;
});

/** Strongest first, under the usual order. The faces are one example. */
export const hands = new Map<string, { faces: readonly number[]; english: string; japanese: string }>([
  ["111", { faces: [1, 1, 1], english: "111", japanese: "ピンゾロ" }],
  ["triple", { faces: [5, 5, 5], english: "triple", japanese: "ゾロ目" }],
  ["456", { faces: [4, 5, 6], english: "456", japanese: "シゴロ" }],
  ...points,
  ["none", { faces: [1, 4, 6], english: "no hand", japanese: "目なし" }],
  ["spill", { faces: [], english: "out of the bowl", japanese: "ションベン" }],
  ["123", { faces: [1, 2, 3], english: "123", japanese: "ヒフミ" }],
]);

/** By their places on a grid of three by three. */
const pips = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** On Japanese dice the one is large and red. */
export function Dice({ faces }: { faces: readonly number[] }) {
  return (
    <svg class="dice" viewBox="0 0 64 20" aria-hidden="true">
      {faces.map((face, i) => (
        <g key={i} transform={`translate(${22 * i})`}>
          <rect x="0.5" y="0.5" width="19" height="19" rx="4" fill="#fffefb" stroke="#6b7269" />
          {pips[face]?.map((place) => (
            <circle
              key={place}
              cx={5 + 5 * (place % 3)}
              cy={5 + 5 * Math.floor(place / 3)}
              r={face === 1 ? 3.4 : 1.8}
              fill={face === 1 ? "#c8281e" : "#1c2420"}
            />
          ))}
        </g>
      ))}
    </svg>
  );
}

/** Its id may also name one triple, such as 666. */
export function Hand({ id }: { id: string }) {
  const triple = /^([2-6])\1\1$/.test(id)
    ? { faces: Array.from(id, Number), english: id, japanese: "ゾロ目" }
    : undefined;
  const hand = hands.get(id) ?? triple;
  if (!hand) return <>{id}</>;
  return (
    <span class="hand">
      <Dice faces={hand.faces} />
      <span>
        {hand.english} <span lang="ja">{hand.japanese}</span>
      </span>
    </span>
  );
}

export const handArt = (text: string, column: string) => (column === "hand" ? <Hand id={text} /> : text);
