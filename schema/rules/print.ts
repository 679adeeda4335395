const BARE_NAME = /^(?!(?:and|or|not|has|in)$)[\p{L}_][\p{L}\p{N}\p{M}_]*$/iu;

/** An attribute's name as a rule must spell it. */
export function printName(name: string): string {
  return BARE_NAME.test(name) ? name : `\`${name.replaceAll('`', '``')}\``;
}

export function printText(text: string): string {
  return `"${text.replace(/["\\]/g, '\\$&')}"`;
}

export function printSection(path: string): string {
  return `in section ${printText(path)}`;
}
