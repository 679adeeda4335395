import type { Layout } from '../tables/layout.js';

/** WooCommerce exports its headings in the language of the shop. */
export const fields = {
  id: 'id',
  type: 'type тип typ tipo rodzaj',
  sku: 'sku артикул artikelnummer ugs cod ref',
  barcode: /^gtin/,
  name: 'name имя імя назва nom nombre nome naam nazwa',
  published:
    'published опубликован опубликовано опубліковано veroffentlicht publie publicado pubblicato gepubliceerd opublikowano',
  visibility:
    'visibilityincatalog visibilityincatalogue видимостьвкаталоге sichtbarkeitimkatalog visibilitedanslecatalogue visibilidadenelcatalogo visibilitanelcatalogo visibilidadenocatalogo',
  shortDescription:
    'shortdescription короткоеописание краткоеописание kurzbeschreibung descriptioncourte descripcioncorta brevedescrizione descricaocurta',
  description:
    'description описание опис beschreibung descripcion descrizione descricao beschrijving opis',
  saleStarts:
    'datesalepricestarts датаначаладействияскидки датаначаладействияпродажнойцены datumandemangebotspreisbeginnt datededebutdepromo diaenqueempiezaelpreciorebajado',
  saleEnds:
    'datesalepriceends датаокончаниядействияскидки датаокончаниядействияпродажнойцены datumandemangebotspreisendet datedefindepromo diaenqueterminaelpreciorebajado',
  availability: 'instock вналичии наличие vorratig enstock eninventario existencias emestoque',
  stock: 'stock запасы lager bestand lagerbestand inventario magazzino estoque voorraad',
  salePrice:
    'saleprice акционнаяцена ценараспродажи angebotspreis tarifpromo preciorebajado prezzoinofferta precopromocional actieprijs cenapromocyjna',
  price:
    'regularprice базоваяцена обычнаяцена звичайнаціна regularerpreis tarifregulier precionormal prezzodilistino preconormal preco reguliereprijs cena',
  sections: 'categories категории категорії kategorien categorias categorie categorieen kategorie',
  tags: 'tags метки schlagworter etiquettes etiquetas tag',
  brand: 'brands бренды marken marques marcas marchi merken',
  images: 'images изображения зображення bilder imagenes immagine imagens afbeeldingen obrazki',
  parent: 'parent родительский родитель ubergeordnetesprodukt superior genitore ascendente hoofd',
  /** For each number: the name, the values, and flags that we do not need. */
  attributeColumns:
    /^(?!meta|мета)(?=.*\d).*(?:att?r[iy]but|атрибут|eigenscha|属性|속성|nitelik|vlastnost)/,
};
export type WooField = keyof typeof fields;

const WITH_UNIT = /[(（]\p{L}{1,4}[)）]$/u;

export function isMeasure(heading: string): boolean {
  return WITH_UNIT.test(heading);
}

/**
 * A full export has one order in every language. Weight and the three dimensions, which end in
 * a unit, stand at 18, or at 19 since the GTIN column came.
 */
export function standardPositions(headings: string[]): Partial<Record<WooField, number>> {
  const weight = [18, 19].find(
    (start) => headings.length > start + 14 && headings.slice(start, start + 4).every(isMeasure),
  );
  if (weight === undefined) return {};
  return {
    id: 0,
    type: 1,
    sku: 2,
    name: weight - 15,
    published: weight - 14,
    visibility: weight - 12,
    shortDescription: weight - 11,
    description: weight - 10,
    saleStarts: weight - 9,
    saleEnds: weight - 8,
    availability: weight - 5,
    stock: weight - 4,
    salePrice: weight + 6,
    price: weight + 7,
    sections: weight + 8,
    tags: weight + 9,
    images: weight + 11,
    parent: weight + 14,
  };
}

const NAME = /na[am]+e?\b|\bnom|nazwa|назва|имя/i;
const VALUES = /val|wert|waarde|warto|значен/i;

/** The name column and the values column of each attribute. In an unknown language they come first. */
export function attributePairs(layout: Layout<WooField>): number[][] {
  const heading = (index: number): string => layout.headings[index] ?? '';
  const byNumber = new Map<string, number[]>();
  for (const index of layout.indexesOf('attributeColumns')) {
    const number = heading(index).replace(/\D/g, '');
    byNumber.set(number, [...(byNumber.get(number) ?? []), index]);
  }
  return [...byNumber.values()].map((group) =>
    [NAME, VALUES].map(
      (word, place) => group.find((index) => word.test(heading(index))) ?? group[place] ?? -1,
    ),
  );
}
