// A spreadsheet runs a cell that starts with one of these, so exports put an apostrophe first.
const FORMULA = /^'*\s*[=+\-@＝＋－＠]|^'*[\t\r]/;

export function guardFormula(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

export function unguardFormula(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}
