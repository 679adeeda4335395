import { list } from './vocabulary.js';

type Range = readonly [number, number];

export interface Kind {
  /** The first word of its pictures' names. */
  id: string;
  noun: string;
  section: readonly [department: 'Lighting' | 'Furniture', name: string];
  rooms: string[];
  price: Range;
  widthCm: Range;
  heightCm: Range;
  mounting?: string;
  /** Set for upholstered kinds. */
  seats?: Range;
  hasStorage?: boolean;
}

type Size = [price: Range, widthCm: Range, heightCm: Range];

function kind(
  id: string,
  noun: string,
  section: Kind['section'],
  rooms: string,
  [price, widthCm, heightCm]: Size,
  more: Partial<Kind> = {},
): Kind {
  return { id, noun, section, rooms: list(rooms), price, widthCm, heightCm, ...more };
}

// biome-ignore format: a table reads best with one kind on two lines
export const KINDS: readonly Kind[] = [
  kind('pendant', 'pendant', ['Lighting', 'Pendants'], 'Dining room, Kitchen, Living room, Hallway',
    [[39, 520], [15, 70], [18, 60]], { mounting: 'Ceiling' }),
  kind('chandelier', 'chandelier', ['Lighting', 'Chandeliers'], 'Living room, Dining room, Bedroom',
    [[149, 1900], [50, 120], [40, 110]], { mounting: 'Ceiling' }),
  kind('floorlamp', 'floor lamp', ['Lighting', 'Floor lamps'], 'Living room, Bedroom, Office',
    [[59, 690], [25, 60], [130, 190]], { mounting: 'Floor' }),
  kind('tablelamp', 'table lamp', ['Lighting', 'Table lamps'], 'Bedroom, Living room, Office, Nursery',
    [[24, 340], [14, 42], [25, 68]], { mounting: 'Table' }),
  kind('sconce', 'wall light', ['Lighting', 'Wall lights'], 'Hallway, Bedroom, Bathroom, Outdoor',
    [[22, 280], [9, 35], [12, 45]], { mounting: 'Wall' }),
  kind('spotlight', 'spotlight', ['Lighting', 'Spotlights'], 'Kitchen, Bathroom, Hallway, Outdoor',
    [[12, 160], [6, 24], [8, 22]], { mounting: 'Track' }),
  kind('sofa', 'sofa', ['Furniture', 'Sofas'], 'Living room, Office',
    [[449, 3900], [140, 300], [68, 95]], { seats: [2, 5] }),
  kind('armchair', 'armchair', ['Furniture', 'Armchairs'], 'Living room, Bedroom, Nursery',
    [[179, 1500], [62, 100], [70, 108]], { seats: [1, 1] }),
  kind('chair', 'chair', ['Furniture', 'Chairs'], 'Dining room, Kitchen, Office, Outdoor',
    [[45, 480], [42, 58], [74, 92]], { seats: [1, 1] }),
  kind('table', 'dining table', ['Furniture', 'Tables'], 'Dining room, Kitchen, Outdoor',
    [[159, 2400], [80, 240], [72, 77]]),
  kind('desk', 'desk', ['Furniture', 'Desks'], 'Office, Bedroom',
    [[99, 1200], [90, 180], [72, 78]], { hasStorage: true }),
  kind('bed', 'bed', ['Furniture', 'Beds'], 'Bedroom',
    [[249, 2600], [96, 200], [80, 130]]),
  kind('shelf', 'bookcase', ['Furniture', 'Bookcases'], 'Living room, Office, Nursery',
    [[69, 980], [40, 160], [105, 220]], { hasStorage: true }),
  kind('cabinet', 'sideboard', ['Furniture', 'Sideboards'], 'Living room, Dining room, Hallway',
    [[149, 1800], [80, 200], [60, 95]], { hasStorage: true }),
];
