import type { AttributeLeaf, Bound, Rule, Value } from './tree.js';

/** One variant, with its product's attributes and sections. */
export interface RuleSubject {
  /** By attribute id, `PRICE` and `NAME` included. Empty when the variant lacks the attribute. */
  values(attributeId: string): readonly Value[];
  /** The slug paths of the sections that hold the product. Ancestors may be left out. */
  sectionPaths: readonly string[];
}

/** A leaf's verdict on one value, so that an index can ask once for each distinct value. */
export function valueTest(leaf: AttributeLeaf): (value: Value) => boolean {
  switch (leaf.kind) {
    case 'has':
      return () => true;
    case 'contains':
      return ({ folded }) => folded.includes(leaf.folded);
    case 'startsWith':
      return ({ folded }) => folded.startsWith(leaf.folded);
    case 'endsWith':
      return ({ folded }) => folded.endsWith(leaf.folded);
    case 'range':
      return ({ number }) => number !== null && within(number, leaf.min, leaf.max);
    case 'equals': {
      const texts = new Set(leaf.values.map((value) => value.folded));
      const numbers = new Set(leaf.values.map((value) => value.number));
      return ({ folded, number }) => texts.has(folded) || (number !== null && numbers.has(number));
    }
  }
}

function within(number: number, min: Bound | null, max: Bound | null): boolean {
  if (min && (min.inclusive ? number < min.value : number <= min.value)) return false;
  return !max || (max.inclusive ? number <= max.value : number < max.value);
}

export function isInSection(path: string, sectionPath: string): boolean {
  return path === sectionPath || path.startsWith(`${sectionPath}/`);
}

/** The plain meaning of a rule, one variant at a time. */
export function matches(rule: Rule, subject: RuleSubject): boolean {
  switch (rule.kind) {
    case 'and':
      return rule.operands.every((operand) => matches(operand, subject));
    case 'or':
      return rule.operands.some((operand) => matches(operand, subject));
    case 'not':
      return !matches(rule.operand, subject);
    case 'section':
      return subject.sectionPaths.some((path) => isInSection(path, rule.path));
    default:
      return subject.values(rule.attribute.id).some(valueTest(rule));
  }
}
