import { distance } from 'fastest-levenshtein';
import { fold } from '../text.js';
import { type Parsed, parseRule } from './parse.js';
import { printName, printSection } from './print.js';
import { problemAt, type RuleProblem } from './problem.js';
import { type Leaf, leavesOf, NAME, PRICE } from './tree.js';

/** The names that the catalog knows. */
export interface Vocabulary {
  /** By folded name. `PRICE` and `NAME` need not be listed. */
  attributes: ReadonlyMap<string, { name: string }>;
  sectionPaths: ReadonlySet<string>;
}

const MAX_PROBLEMS = 10;
const MAX_NAME_LENGTH = 200;

/** Parses a rule and checks its names. Saving and previewing both use this, so they agree. */
export function checkRule(source: string, vocabulary: Vocabulary): Parsed {
  const parsed = parseRule(source);
  if (!parsed.rule) return parsed;
  const problems = leavesOf(parsed.rule)
    .filter((leaf) =>
      leaf.kind === 'section'
        ? !vocabulary.sectionPaths.has(leaf.path)
        : !knowsAttribute(vocabulary, leaf.attribute.id),
    )
    .slice(0, MAX_PROBLEMS)
    .map((leaf) => unknownName(source, leaf, vocabulary));
  return problems.length > 0 ? { rule: null, problems } : parsed;
}

export function knowsAttribute({ attributes }: Vocabulary, id: string): boolean {
  return id === PRICE || id === NAME || attributes.has(id);
}

export function attributeNames({ attributes }: Vocabulary): string[] {
  const builtIn = [PRICE, NAME].filter((id) => !attributes.has(id));
  return [...Array.from(attributes.values(), ({ name }) => name), ...builtIn];
}

export function unknownAttribute(
  name: string,
  vocabulary: Vocabulary,
): { message: string; suggestion: string | null } {
  const meant = closest(name, attributeNames(vocabulary));
  const hint = meant === null ? '' : ` Did you mean \`${meant}\`?`;
  return {
    message: `No product has an attribute \`${name}\`.${hint}`,
    suggestion: meant && printName(meant),
  };
}

function unknownName(source: string, leaf: Leaf, vocabulary: Vocabulary): RuleProblem {
  if (leaf.kind !== 'section') {
    const { message, suggestion } = unknownAttribute(leaf.attribute.name, vocabulary);
    return problemAt(source, leaf.attribute.span, message, suggestion);
  }
  const meant = closest(leaf.path, vocabulary.sectionPaths);
  const hint = meant === null ? '' : ` Did you mean "${meant}"?`;
  const suggestion = meant && printSection(meant);
  return problemAt(source, leaf.span, `There is no section "${leaf.path}".${hint}`, suggestion);
}

/** The candidate that a slip of the hand explains best, else the shortest that holds the text. */
export function closest(text: string, candidates: Iterable<string>): string | null {
  const typed = fold(text).slice(0, MAX_NAME_LENGTH);
  const allowed = typed.length < 4 ? 1 : Math.max(2, Math.floor(typed.length / 4));
  let best: { candidate: string; cost: number } | null = null;
  for (const candidate of candidates) {
    const folded = fold(candidate);
    const cost = distance(typed, folded);
    const plausible = cost <= allowed || (typed.length > 2 && folded.includes(typed));
    if (plausible && (!best || cost < best.cost)) best = { candidate, cost };
  }
  return best?.candidate ?? null;
}
