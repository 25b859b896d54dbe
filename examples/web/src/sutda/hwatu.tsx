// The twenty cards, as simple drawings on a grid of 40 by 60: each month's plant, and on it the card's own figure.

import type { JSX } from "preact";

const [red, black, gold, blue, green, pink, violet, white] = [
  "#d22d22",
  "#1b1b1b",
  "#f0b429",
  "#2452a8",
  "#2f7d3b",
  "#f29bb2",
  "#7450b5",
  "#fffdf6",
];

type Point = readonly [x: number, y: number];
const shape = (d: string, fill: string) => <path d={d} fill={fill} />;
const line = (d: string, stroke = black, width = 1.4) => (
  <path d={d} fill="none" stroke={stroke} stroke-width={width} stroke-linecap="round" />
);
const dot = (cx: number, cy: number, r: number, fill: string) => <circle cx={cx} cy={cy} r={r} fill={fill} />;
const at = (points: readonly Point[], size: number, figure: JSX.Element) =>
  points.map(([x, y]) => (
    <g key={`${x} ${y}`} transform={`translate(${x} ${y}) scale(${size})`}>
      {figure}
    </g>
  ));

function flower(petals: number, fill: string, width: number) {
  return (
    <>
      {Array.from({ length: petals }, (_none, i) => (
        <ellipse
          key={i}
          cy="-2.6"
          rx={width}
          ry="2.4"
          fill={fill}
          transform={`rotate(${(360 * i) / petals})`}
        />
      ))}
      {dot(0, 0, 1.2, fill === gold ? red : gold)}
    </>
  );
}

const needles = shape("M-9 6-8-2-6 0-5-7-2-4 0-10 2-4 5-7 6 0 8-2 9 6Z", black);
const maple = (fill: string) =>
  shape("M0-6 1.5-2 5.5-3.5 3.2 .2 5 3.5 1 2.6 0 6-1 2.6-5 3.5-3.2 .2-5.5-3.5-1.5-2Z", fill);
const iris = shape("M0-7Q3-3 1 0 6-2 7 4 2 5 0 2-2 5-7 4-6-2-1 0-3-3 0-7Z", violet);
const butterfly = (
  <>
    {shape("M0 0Q-8-8-7 0-6 6 0 1 6 6 7 0 8-8 0 0Z", gold)}
    {line("M0-3V3", black, 1.2)}
  </>
);
const goose = shape("M-7-3Q-2-3 0 0 2-3 7-3L1 3-4 4-1 2Z", gold);
const spray = (fill: string) => (
  <>
    {line("M0 0V32", black, 0.7)}
    {at(
      [3, 8, 13, 18, 23, 28].map((y) => [0, y]),
      1,
      shape("M0 0Q-4-1-4.5 3-1 3.5 0 0 1 3.5 4.5 3 4-1 0 0Z", fill),
    )}
  </>
);

const plants = [
  <>
    {at(
      [
        [9, 52],
        [31, 53],
      ],
      1.25,
      needles,
    )}
    {at([[8, 36]], 0.85, needles)}
  </>,
  <>
    {line("M3 60 14 42 9 26M14 42 32 48 36 34", black, 2.4)}
    {at(
      [
        [8, 24],
        [33, 34],
        [22, 47],
        [9, 45],
      ],
      1.05,
      flower(5, red, 2),
    )}
  </>,
  <>
    {line("M0 20 18 14 40 18")}
    {at(
      [
        [8, 9],
        [21, 8],
        [32, 13],
        [8, 22],
        [20, 20],
        [32, 26],
      ],
      1.15,
      flower(5, pink, 2),
    )}
  </>,
  <>
    {at(
      [
        [8, 2],
        [20, 0],
        [32, 4],
      ],
      1.15,
      spray(black),
    )}
  </>,
  <>
    {line("M8 60Q9 40 4 30M14 60V22M26 60Q27 40 31 22M33 60Q33 46 38 38", green, 2)}
    {at(
      [
        [13, 16],
        [30, 18],
      ],
      1.1,
      iris,
    )}
  </>,
  <>
    {shape("M0 60V48Q8 40 14 50 20 44 26 50 34 40 40 48V60Z", black)}
    {at([[19, 42]], 2.3, flower(7, red, 1.7))}
  </>,
  <>
    {at(
      [
        [8, 22],
        [20, 8],
        [32, 20],
      ],
      1.15,
      spray(red),
    )}
  </>,
  <>{shape("M0 60V42Q20 26 40 42V60Z", black)}</>,
  <>
    {line("M10 60V20M29 60V10", green, 2)}
    {at(
      [
        [11, 22],
        [29, 12],
        [30, 50],
      ],
      1.6,
      flower(12, gold, 0.8),
    )}
  </>,
  <>
    {at(
      [
        [8, 9],
        [31, 18],
        [8, 52],
      ],
      1.3,
      maple(red),
    )}
    {at(
      [
        [22, 7],
        [32, 52],
        [7, 24],
      ],
      1.2,
      maple(gold),
    )}
  </>,
];

const ribbon = (fill: string, hasWriting = false) => (
  <>
    <path d="M19 13 28 16Q24 30 21 48L12 45Q17 30 19 13Z" fill={fill} stroke={white} />
    {hasWriting && line("M22 20h2M21 26h2M20 32h2M18 38h2", black, 1.6)}
  </>
);
const bright = (x: number, y: number) => (
  <>
    {dot(x, y, 6, white)}
    {dot(x, y, 5.2, red)}
    {line(
      `M${x} ${y - 3.5}v3M${x - 2.5} ${y - 3}l.8 1.6M${x + 2.5} ${y - 3}l-.8 1.6M${x - 3.5} ${y - 0.3}h7M${x - 1} ${y}q0 3-2.5 3.3M${x + 1} ${y}v3h2.3`,
      white,
      0.9,
    )}
  </>
);

const figures = new Map([
  [
    "1G",
    <>
      {dot(12, 12, 9, red)}
      <path d="M24 20Q28 15 30 20L28 32Q36 36 33 46 18 48 19 38 20 33 25 32Z" fill={white} stroke={black} />
      {dot(27, 18, 1.6, red)}
      {line("M24 20 19 22")}
      {bright(9, 52)}
    </>,
  ],
  [
    "2Y",
    <>
      {shape("M14 12Q20 6 24 12L37 20 26 20Q16 22 14 12L10 12Z", green)}
      {shape("M15 15Q18 21 26 20 20 18 15 15Z", gold)}
      {dot(17.5, 12, 0.9, black)}
    </>,
  ],
  [
    "3G",
    <>
      {shape("M2 36H38V56H2Z", red)}
      {line("M8 37V55M20 37V55M32 37V55", white, 4)}
      {line("M2 36H38", black, 3)}
      {bright(9, 52)}
    </>,
  ],
  [
    "4Y",
    <>
      {shape("M4 44Q14 40 20 46L30 38 28 47 38 54 22 52Q12 54 4 44Z", gold)}
      {dot(10, 45, 0.9, black)}
      {line("M27 54 36 58", red, 2)}
    </>,
  ],
  [
    "5Y",
    <>
      {shape("M0 46 26 34 30 41 40 38V47L26 52 23 45 0 55Z", gold)}
      {line("M6 52V60M26 52V60M0 46 26 34", red, 1.8)}
    </>,
  ],
  [
    "6Y",
    <>
      {at(
        [
          [12, 11],
          [28, 20],
        ],
        1.2,
        butterfly,
      )}
    </>,
  ],
  [
    "7Y",
    <>
      <path
        d="M3 44 9 38Q20 28 33 37L36 46 32 48 31 54H27L26 49H17L15 54H11V48Z"
        fill={gold}
        stroke={black}
      />
      {dot(10.5, 42, 1, black)}
    </>,
  ],
  [
    "8G",
    <>
      {shape("M0 0H40V42Q20 26 0 42Z", red)}
      {dot(19, 17, 11, white)}
      {bright(9, 52)}
    </>,
  ],
  [
    "8Y",
    <>
      {at(
        [
          [11, 12],
          [28, 10],
          [23, 23],
        ],
        1.1,
        goose,
      )}
      {at(
        [
          [11, 12],
          [28, 10],
          [23, 23],
        ],
        1.1,
        line("M-7-3Q-2-3 0 0 2-3 7-3", black, 1),
      )}
    </>,
  ],
  [
    "9Y",
    <>
      {line("M0 54Q10 50 20 55T40 54", blue, 3)}
      {shape("M5 40H29Q27 50 17 50T5 40Z", red)}
      <ellipse cx="17" cy="40" rx="12" ry="4" fill={gold} stroke={red} />
    </>,
  ],
  [
    "10Y",
    <>
      <path d="M11 28 17 26 20 34H33L34 50H31L29 42H21L19 50H16L15 32Z" fill={gold} stroke={black} />
      {line("M16 26 14 18M17 26 21 19M15 22 11 20")}
    </>,
  ],
]);

function figureOn(card: string, month: number) {
  return figures.get(card) ?? ribbon([6, 9, 10].includes(month) ? blue : red, month <= 3);
}

export function Hwatu({ card }: { card: string }) {
  const month = parseInt(card);
  return (
    <svg class="hwatu-card" viewBox="0 0 40 60" aria-hidden="true">
      <rect width="40" height="60" fill={white} />
      {plants[month - 1]}
      {figureOn(card, month)}
      <rect width="40" height="60" rx="3" fill="none" stroke={red} stroke-width="3" />
    </svg>
  );
}
