import { fold } from '#schema/text';
import {
  addAttribute,
  type Draft,
  type DraftVariant,
  quoted,
  RowProblem,
  salePrices,
} from '../draft.js';
import type { Reader } from '../read-items.js';
import type { Scratch, ScratchMap } from '../scratch.js';
import { isNamed, type Layout } from '../tables/layout.js';
import type { Row } from '../tables/row.js';
import type { TableFormat } from '../tables/table-format.js';
import type { Notes } from '../values/notes.js';
import { saleIsOn } from '../values/periods.js';
import { imageList, split, yesOrNo } from '../values/words.js';
import {
  attributePairs,
  fields,
  isMeasure,
  standardPositions,
  type WooField,
} from './woocommerce-columns.js';

type WooRow = Row<WooField>;

const MAX_OPTION_NAMES = 100;

/** A variable product, as far as its variations need to know it. */
interface Parent {
  id: string;
  references: string[];
  options: [name: string, values: string[]][];
  stock: number;
}

/** What the variations that name one parent say of it. */
interface Family {
  optionNames: string[];
  sharingStock: number;
}

export const woocommerce: TableFormat<WooField> = {
  name: 'WooCommerce CSV',
  fields,
  positions: standardPositions,
  recognises(keys, headings) {
    const has = (field: WooField): boolean => [...keys].some((key) => isNamed(fields[field], key));
    const marks: WooField[] = ['published', 'visibility', 'parent', 'attributeColumns'];
    const telling =
      has('type') && has('price') && marks.filter(has).length >= (keys.has('regularprice') ? 1 : 2);
    return telling || (keys.has('id') && standardPositions(headings).id === 0);
  },
  attributeName: (heading) => (isMeasure(heading) ? heading : undefined),
  // Custom fields may hold what shoppers must not see, such as a cost price.
  missed: /^(?:meta|мета) ?:/i,
  open: (layout, scratch) => new WooReader(layout, scratch),
};

/** Values are separated by commas, and `\,` is a comma within one. */
function list(text: string): string[] {
  return split(text, /(?<!\\),/).map((value) =>
    value.replaceAll('\\,', ',').replaceAll('&amp;', '&'),
  );
}

const isType = (row: WooRow, type: string): boolean =>
  list(row.text('type').toLowerCase()).includes(type);
const sharesStock = (row: WooRow): boolean => /^parent$/i.test(row.text('stock'));
const referencesTo = (row: WooRow): string[] =>
  [...new Set([`id:${row.text('id')}`, row.text('sku') || row.text('id')])].filter(
    (key) => key !== '' && key !== 'id:',
  );

class WooReader implements Reader<WooRow> {
  readonly decimalPoint = true;
  /** By `id:12` and by SKU, the two ways in which a variation names its parent. */
  readonly #parents: ScratchMap<Parent>;
  readonly #families: ScratchMap<Family>;
  /** By line, a variation's place among those of its family that share stock. */
  readonly #places: ScratchMap<number>;
  readonly #attributeColumns: number[][];

  constructor(layout: Layout<WooField>, scratch: Scratch) {
    this.#parents = scratch.map();
    this.#families = scratch.map();
    this.#places = scratch.map();
    this.#attributeColumns = attributePairs(layout);
  }

  #options(row: WooRow): Parent['options'] {
    return this.#attributeColumns
      .map(([name, values]): [string, string[]] => [row.at(name), list(row.at(values))])
      .filter(([name]) => name !== '');
  }

  learn(row: WooRow): void {
    if (isType(row, 'variable')) {
      const id = row.code('id') ?? row.code('sku') ?? '';
      const parent = {
        id,
        references: referencesTo(row),
        options: this.#options(row),
        stock: Math.max(0, Number.parseInt(row.text('stock'), 10) || 0),
      };
      for (const reference of parent.references) this.#parents.set(reference, parent);
    } else if (isType(row, 'variation')) {
      const { optionNames = [], sharingStock = 0 } = this.#families.get(row.text('parent')) ?? {};
      const names = new Set([...optionNames, ...this.#options(row).map(([name]) => fold(name))]);
      const shares = sharesStock(row);
      if (shares) this.#places.set(row.line, sharingStock);
      if (!shares && names.size === optionNames.length) return;
      this.#families.set(row.text('parent'), {
        optionNames: [...names].slice(0, MAX_OPTION_NAMES),
        sharingStock: sharingStock + Number(shares),
      });
    }
  }

  read(row: WooRow, notes: Notes): Draft {
    if (isType(row, 'variation')) return this.#variation(row, notes);
    const id = row.code('id') ?? row.code('sku') ?? undefined;
    const attributes = row.attributes();
    const families = referencesTo(row).map((reference) => this.#families.get(reference));
    for (const [name, values] of this.#options(row)) {
      // The parent lists every colour, and each variation has just one of them.
      if (!families.some((family) => family?.optionNames.includes(fold(name))))
        addAttribute(attributes, name, values);
    }
    addAttribute(
      attributes,
      'Brand',
      list(row.text('brand')).map((path) => split(path, '>').at(-1) ?? path),
    );
    addAttribute(attributes, 'Tags', list(row.text('tags')));
    const hidden = row.text('visibility').toLowerCase() === 'hidden';
    if (hidden)
      notes.aboutRow('A product that is hidden from the catalog was stored as unpublished');
    const description = row.text('description') || row.text('shortDescription');
    const product = {
      id,
      name: row.text('name') || undefined,
      // The exporter writes a line break as `\n`, and those two characters as `\\n`.
      description:
        description.replace(/\\?\\n/g, (written) => (written.length === 2 ? '\n' : '\\n')) ||
        undefined,
      published: hidden ? false : row.flag('published'),
      images: row.layout.has('images') ? imageList(row.text('images')) : undefined,
      sections: row.layout.has('sections')
        ? list(row.text('sections')).map((path) => split(path, '>'))
        : undefined,
      attributes,
      variants: isType(row, 'variable') ? undefined : [{ ...offerOf(row, notes), id }],
    };
    return { kind: 'draft', product, partial: !row.layout.has('name') };
  }

  #variation(row: WooRow, notes: Notes): Draft {
    const reference = row.text('parent');
    const parent = this.#parents.get(reference);
    const attributes = row.attributes();
    for (const [name, values] of this.#options(row)) {
      // A variation with no value is sold in any of the parent's.
      const any = parent?.options.find(([other]) => fold(other) === fold(name))?.[1];
      addAttribute(attributes, name, values.length > 0 ? values : any);
    }
    const variant: DraftVariant = {
      ...offerOf(row, notes),
      id: row.code('id') ?? undefined,
      image: imageList(row.text('images'))[0],
      published: row.flag('published'),
      attributes,
    };
    if (sharesStock(row)) {
      notes.aboutRow('Stock that variations share was divided among them');
      variant.stock = parent && this.#shareOf(row, parent);
    }
    if (parent) return { kind: 'draft', product: { id: parent.id, variants: [variant] } };
    if (!variant.id && !variant.sku) {
      throw new RowProblem(`Its parent ${quoted(reference)} is not in the file.`);
    }
    // The parent may be in the shop already.
    const id = /^id:(.+)/.exec(reference)?.[1] ?? variant.id;
    return { kind: 'draft', partial: true, product: { id, variants: [variant] } };
  }

  #shareOf(row: WooRow, parent: Parent): number {
    let place = this.#places.get(row.line) ?? 0;
    let sharing = 0;
    for (const reference of parent.references) {
      if (reference === row.text('parent')) place += sharing;
      sharing += this.#families.get(reference)?.sharingStock ?? 0;
    }
    return Math.max(0, Math.ceil((parent.stock - place) / sharing));
  }
}

function offerOf(row: WooRow, notes: Notes): DraftVariant {
  const sale = row.figure('salePrice');
  const onSale = sale && saleIsOn(row.text('saleStarts'), row.text('saleEnds'), notes);
  const external = isType(row, 'external');
  if (external) notes.aboutRow('An external product is sold elsewhere, so it has no stock here');
  const soldOut = external || yesOrNo(row.text('availability')) === false;
  const uncounted = row.layout.has('stock') || row.layout.has('availability') ? null : undefined;
  return {
    sku: row.code('sku'),
    barcode: row.digits('barcode'),
    ...salePrices(row.figure('price'), sale && (onSale ? sale : null)),
    stock: soldOut ? 0 : (row.figure('stock') ?? uncounted),
  };
}
