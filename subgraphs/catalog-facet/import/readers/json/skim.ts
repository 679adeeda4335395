const LEADING_ID = /^\{\s*"id"\s*:\s*(?:"([^"\\\s][^"\\]*)"|([1-9]\d{0,14}))\s*,/;

export function leadingId(json: string): string | undefined {
  const match = LEADING_ID.exec(json);
  return match?.[1] ?? match?.[2];
}

/**
 * Finds the id of a native product, if that is all that an import needs before it writes: a seller
 * would scope the id, and prices in any but the settled currency are counted over the whole file.
 * The text may yet prove to be broken.
 */
export function idSkimmer(currency: string | undefined): (json: string) => string | undefined {
  const unlessSettled = currency ? String.raw`(?!\s*:\s*"${currency}")` : '';
  // A letter of a key can be written as an escape.
  const needsParsing = new RegExp(String.raw`"seller"|"currency"${unlessSettled}|\\u00[67]`);
  return (json) => {
    const id = leadingId(json);
    const looksWhole = id && json.includes('"name"') && json.includes('"variants"');
    return looksWhole && !needsParsing.test(json) ? id : undefined;
  };
}
