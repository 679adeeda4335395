export const products = Array.from({ length: 8 }, (_, n) => ({
  id: `p${n}`,
  name: `Pendant ${n}`,
  sections: [['Lighting', n % 2 ? 'Pendants' : 'Lamps']],
  attributes: { brand: n % 3 ? 'Aster' : 'Birk', width: 30 + n },
  variants: ['White', 'Black'].map((color) => ({
    id: `p${n}-${color}`,
    sku: `${n}${color}`,
    price: `${n + 1}9.90`,
    ...(n % 4 < 3 && { stock: 20 + n }),
    attributes: { color },
  })),
}));
