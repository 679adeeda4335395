import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readCatalog } from '#subgraphs/catalog-facet/import/readers/read-catalog';

export const fixturePath = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
export const fixture = (name) => readFileSync(fixturePath(name), 'utf8');

/** Reads one file's content, or several, as one import. Absent fields are left out. */
export async function read(content, options = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'storegraph-test-'));
  const files = (Array.isArray(content) ? content : [content]).map((bytes, index) => {
    writeFileSync(join(folder, `${index}`), bytes);
    return { path: join(folder, `${index}`), name: `file${index + 1}` };
  });
  const records = [];
  const layouts = [];
  try {
    const onLayout = (layout) => layouts.push(layout);
    for await (const batch of readCatalog(files, { ...options, onLayout })) {
      records.push(...JSON.parse(JSON.stringify(batch)));
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  const ofKind = (kind) => records.filter((record) => record.kind === kind);
  const products = ofKind('product').map(({ product }) => product);
  return {
    format: layouts[0]?.format,
    layouts,
    records: ofKind('product'),
    products,
    variants: products.flatMap((product) => product.variants ?? []),
    rejected: ofKind('rejected'),
    notes: ofKind('note').map(({ message }) => message),
  };
}
