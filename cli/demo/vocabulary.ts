/** The words that the demo shop is made of. Every brand and collection is invented. */

export const list = (text: string): string[] => text.split(', ');

/** Single words, because a picture's name is `KIND-COLOUR.svg`. */
export const COLOURS = {
  Black: '#1f2023',
  White: '#f7f6f2',
  Grey: '#9a9da1',
  Ivory: '#efe6d2',
  Brass: '#c2a053',
  Charcoal: '#43464b',
  Sand: '#d8c3a0',
  Walnut: '#6b4a32',
  Sage: '#9caf88',
  Navy: '#26385c',
  Terracotta: '#c0653f',
  Forest: '#2f5240',
  Silver: '#c4c8cc',
  Mustard: '#d3a02c',
  Copper: '#b0683c',
  Sky: '#9cc0dc',
  Blush: '#e3b7b0',
  Burgundy: '#702637',
  Teal: '#2b7078',
  Olive: '#74763f',
} as const;

export const BRANDS = list(
  'Aster, Nordvik, Lumo & Co, Halden, Marlowe, Okari, Fjell, Casa Verano, Brightwell, Tamsin, ' +
    'Østerby, Atelier Nove, Kiln House, Verity, Sundal, Pemberly, Ribera, Wrenfield, Maison Élan, ' +
    'Corvo, Lindgard, Hearth Lane, Moku, Ardent, Bellweather, Dunmore, Estrel, Faro Studio, ' +
    'Greyling, Holloway, Isola, Juniper Works, Kestrel, Larkspur, Mistral, Norrland, Orsino, ' +
    'Pinecrest, Quill, Rosendal',
);

const STEMS = list(
  'Al, Bel, Cor, Del, El, Fen, Hal, Is, Jun, Kal, Lor, Mar, Nor, Or, Pal, Ros, Sol, Tor, Ul, Ves',
);
const ENDINGS = list('o, a, ia, en, ora, is, ino, ette, und, ara, by, ento');
export const COLLECTIONS = ENDINGS.flatMap((ending) => STEMS.map((stem) => stem + ending));

export const STYLES = list(
  'Modern, Scandinavian, Loft, Minimalist, Mid-century, Classic, Japandi, Rustic, Art Deco, Coastal',
);
export const COUNTRIES = list(
  'China, Poland, Italy, Vietnam, Denmark, Portugal, India, Germany, Sweden, Spain, Türkiye, USA',
);
export const FINISHES = list('Matte, Satin, Gloss, Brushed, Textured, Antique');
export const SHAPES = list('Round, Rectangular, Square, Oval, Curved, Angular');
export const LAMP_BASES = list('E27, E14, Integrated LED, GU10, E26, G9, E12');
export const FABRICS = list('Linen, Velvet, Bouclé, Wool, Cotton, Leather, Faux leather, Corduroy');
export const STORAGE = list('Drawers, Open shelves, Doors, Glass doors, Cable tray');

export const LAMP_MATERIALS = list(
  'Steel, Opal glass, Aluminium, Clear glass, Ceramic, Rattan, Smoked glass, Solid oak, Paper, Marble',
);
export const FURNITURE_MATERIALS = list(
  'Solid oak, Oak veneer, Steel, Solid pine, Walnut veneer, Solid ash, Laminate, Rattan, Marble, Bamboo',
);
