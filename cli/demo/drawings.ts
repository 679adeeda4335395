/**
 * Shapes on a 200 by 200 canvas whose floor is at y = 165. Classes: `body` has the product's colour,
 * `shade` and `shine` lie over it, `wood`, `metal` and `rod` are fittings, `bulb` and `glow` light.
 */

const box = (kind: string, x: number, y: number, width: number, height: number, radius = 2) =>
  `<rect class="${kind}" x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}"/>`;
const disc = (kind: string, x: number, y: number, radius: number) =>
  `<circle class="${kind}" cx="${x}" cy="${y}" r="${radius}"/>`;
const path = (kind: string, outline: string) => `<path class="${kind}" d="${outline}"/>`;
const toned = (tone: string, ...place: [number, number, number, number, number?]) =>
  box('body', ...place) + box(tone, ...place);
const legs = (left: number, right: number, top: number) =>
  path('wood', `M${left} ${top}h6L${left - 1} 166h-3zM${right} ${top}h-6L${right + 1} 166h3z`);
const shadow = (radius: number) =>
  `<ellipse cx="100" cy="167" rx="${radius}" ry="4" opacity=".1"/>`;
const vase = (x: number, y: number) =>
  path('bulb', `M${x - 4} ${y}q-5-9 1-15v-4h6v4q6 6 1 15z`) +
  path('stem', `M${x} ${y - 19}q0-10-7-16m7 16q1-12 8-19`);
const books = (x: number, y: number) =>
  box('bulb', x, y - 18, 5, 18, 1) +
  box('wood', x + 6, y - 21, 6, 21, 1) +
  box('metal', x + 13, y - 16, 4, 16, 1);

// biome-ignore format: one line for each part of a drawing
export const DRAWINGS: Record<string, string[]> = {
  pendant: [
    disc('glow', 100, 122, 66), path('rod', 'M100 0v66'), box('wood', 94, 58, 12, 16), disc('bulb', 100, 117, 11),
    path('body', 'M52 116a48 45 0 0 1 96 0z'), path('shine', 'M60 112q4-28 30-36q-20 14-22 36z'),
  ],
  chandelier: [
    path('rod', 'M100 0v70'),
    ...[42, 71, 129, 158].map((x) =>
      disc('glow', x, 84, 30) + path('arm', `M100 116Q${x} 152 ${x} 98`) + disc('bulb', x, 84, 10) + box('body', x - 7, 92, 14, 7)),
    box('body', 96, 60, 8, 60, 4), disc('body', 100, 120, 9),
  ],
  floorlamp: [
    disc('glow', 100, 66, 56), shadow(34), path('rod', 'M100 70v30l-24 66m24-66l24 66m-24-66v63'),
    disc('bulb', 100, 68, 7), path('body', 'M80 26h40l10 42H70z'), path('shine', 'M83 29h7l-5 36H75z'),
  ],
  tablelamp: [
    disc('glow', 100, 92, 70), shadow(32), box('metal', 97, 96, 6, 18),
    path('body', 'M88 166q-20-26 5-54h14q25 28 5 54z'), path('shade', 'M102 166q14-26 1-54h4q25 28 5 54z'),
    disc('bulb', 100, 98, 8), path('body', 'M76 46h48l18 52H58z'), path('shine', 'M79 50h10l-10 44H64z'),
  ],
  sconce: [
    disc('glow', 116, 116, 58), toned('shade', 52, 74, 13, 48, 6), path('rod', 'M65 98q12 0 14-22t20-22t17 22'),
    disc('bulb', 116, 112, 10), path('body', 'M107 72h18l22 40H85z'), path('shine', 'M109 76h5l-12 32H92z'),
  ],
  spotlight: [
    disc('glow', 126, 128, 58), box('body', 40, 38, 120, 8), path('rod', 'M92 46v36'),
    `<g transform="rotate(-35 96 90)">${box('bulb', 81, 114, 30, 13, 6)}${box('body', 77, 64, 38, 58, 5)}${box('shine', 82, 69, 6, 48, 3)}</g>`,
  ],
  sofa: [
    shadow(82), legs(36, 164, 150), toned('shade', 30, 88, 140, 60, 12),
    box('body', 39, 92, 60, 36, 8), box('body', 101, 92, 60, 36, 8), box('body', 30, 138, 140, 15, 4),
    toned('shine', 37, 125, 62, 15, 6), toned('shine', 101, 125, 62, 15, 6),
    box('body', 20, 110, 18, 43, 8), box('body', 162, 110, 18, 43, 8), box('bulb', 44, 104, 23, 21, 6),
  ],
  armchair: [
    shadow(54), legs(66, 134, 142), toned('shade', 62, 58, 76, 80, 20), box('body', 70, 65, 60, 54, 14),
    box('body', 60, 128, 80, 17, 5), toned('shine', 66, 114, 68, 17, 7), box('body', 50, 98, 19, 47, 9), box('body', 131, 98, 19, 47, 9),
  ],
  chair: [
    shadow(42), box('wood', 78, 70, 4, 90), box('wood', 118, 70, 4, 90), legs(72, 128, 120),
    box('body', 70, 50, 60, 38, 13), box('shine', 76, 56, 48, 6, 3), box('body', 65, 110, 70, 13, 6),
  ],
  table: [shadow(76), legs(44, 156, 108), toned('shade', 40, 106, 120, 9), box('body', 22, 99, 156, 9, 4), vase(112, 99)],
  desk: [
    shadow(74), legs(40, 160, 106), toned('shade', 112, 104, 50, 34), box('body', 115, 109, 44, 12), box('body', 115, 123, 44, 12),
    disc('bulb', 137, 115, 1.8), disc('bulb', 137, 129, 1.8), box('body', 28, 98, 144, 8), books(136, 98),
    box('metal', 58, 68, 44, 28), box('bulb', 61, 71, 38, 22, 1), box('metal', 53, 95, 54, 3, 1),
  ],
  bed: [
    shadow(78), legs(38, 162, 152), box('body', 38, 68, 124, 66, 12), box('shade', 99, 72, 2, 40),
    box('bulb', 50, 98, 46, 20, 8), box('bulb', 104, 98, 46, 20, 8), path('bulb', 'M42 114h116l12 26H30z'),
    path('body', 'M35 126h130l7 16H28z'), path('shine', 'M35 126h130l7 16H28z'), box('body', 26, 140, 148, 15, 4),
  ],
  shelf: [
    shadow(48), box('body', 60, 32, 80, 134), ...[37, 69, 101, 133].map((y) => box('shade', 65, y, 70, 28, 0)),
    books(69, 65), books(112, 97), books(72, 129), disc('bulb', 120, 58, 7), box('wood', 100, 144, 30, 17),
  ],
  cabinet: [
    shadow(74), legs(44, 156, 146), toned('shade', 28, 94, 144, 55, 4),
    ...[32, 78, 124].map((x) => box('body', x, 98, 44, 47) + disc('bulb', x + 22, 107, 2)), vase(56, 94), books(132, 94),
  ],
};
