import { strToU8, zipSync } from 'fflate';

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const LINKS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** An .xlsx file. A cell is text, a number, null, or `{ xml }` for its attributes and content. */
export function workbook(sheets: Record<string, unknown[][]>) {
  const texts = [];
  const cell = (value, reference) => {
    if (value === null) return '';
    if (typeof value === 'object') return `<c r="${reference}" ${value.xml}</c>`;
    if (typeof value === 'number') return `<c r="${reference}"><v>${value}</v></c>`;
    const text = value.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    return `<c r="${reference}" t="s"><v>${texts.push(`<si><t>${text}</t></si>`) - 1}</v></c>`;
  };
  const row = (cells, index) =>
    `<row r="${index + 1}">${cells.map((value, at) => cell(value, String.fromCharCode(65 + at) + (index + 1))).join('')}</row>`;
  const names = Object.keys(sheets);
  const link = (id, type, target) =>
    `<Relationship Id="${id}" Type="${LINKS}/${type}" Target="${target}"/>`;
  const parts = {
    ...Object.fromEntries(
      Object.values(sheets).map((rows, index) => [
        `xl/worksheets/sheet${index}.xml`,
        `<worksheet ${MAIN}><sheetData>${rows.map(row).join('')}</sheetData></worksheet>`,
      ]),
    ),
    'xl/sharedStrings.xml': `<sst ${MAIN}>${texts.join('')}</sst>`,
    'xl/styles.xml': `<styleSheet ${MAIN}><numFmts><numFmt numFmtId="164" formatCode="00000"/></numFmts>
      <cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${LINKS}"><sheets>
      ${names.map((name, index) => `<sheet name="${name}" r:id="s${index}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>
      ${names.map((_, index) => link(`s${index}`, 'worksheet', `worksheets/sheet${index}.xml`)).join('')}
      ${link('t', 'sharedStrings', '/xl/sharedStrings.xml')}${link('f', 'styles', 'styles.xml')}</Relationships>`,
  };
  const files = Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]);
  return Buffer.from(zipSync(Object.fromEntries(files), { mtime: '2026-01-01' }));
}
