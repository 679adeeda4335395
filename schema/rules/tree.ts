/** Offsets into the rule's text, in UTF-16 units. The end is exclusive. */
export interface Span {
  start: number;
  end: number;
}

export interface AttributeName {
  /** The folded name, which is the attribute's id. */
  id: string;
  /** As the rule spells it. */
  name: string;
  span: Span;
}

/** A value of an attribute, or one that a rule names. */
export interface Value {
  folded: string;
  /** Null when the value is not a number. */
  number: number | null;
}

export interface Bound {
  value: number;
  inclusive: boolean;
}

/** Holds when any one of the attribute's values passes `valueTest`, so never when it has none. */
export type AttributeLeaf = { attribute: AttributeName; span: Span } & (
  | { kind: 'equals'; values: Value[] }
  | { kind: 'contains' | 'startsWith' | 'endsWith'; folded: string }
  | { kind: 'range'; min: Bound | null; max: Bound | null }
  | { kind: 'has' }
);

/** Holds for a product in the section or anywhere below it. */
export interface SectionLeaf {
  kind: 'section';
  /** A slug path, such as `lighting/pendants`. */
  path: string;
  span: Span;
}

export type Leaf = AttributeLeaf | SectionLeaf;

/** `a != b` and `a not in (…)` are read as `not` around a leaf, with the same span. */
export type Rule =
  | Leaf
  | { kind: 'and'; operands: Rule[]; span: Span }
  | { kind: 'or'; operands: Rule[]; span: Span }
  | { kind: 'not'; operand: Rule; span: Span };

/** The price that a variant sells at now, in major units. It is a number and has no text. */
export const PRICE = 'price';
/** The product's name. */
export const NAME = 'name';

/** In the order of the rule's text. */
export function leavesOf(rule: Rule): Leaf[] {
  if (rule.kind === 'not') return leavesOf(rule.operand);
  if (rule.kind === 'and' || rule.kind === 'or') return rule.operands.flatMap(leavesOf);
  return [rule];
}
