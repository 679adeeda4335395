import { type Expectation, SyntaxError as GrammarError, parse } from './grammar.js';
import { printText } from './print.js';
import { problemAt, type RuleProblem } from './problem.js';
import { leavesOf, type Rule } from './tree.js';

export const MAX_RULE_LENGTH = 20_000;
export const MAX_RULE_DEPTH = 32;
export const MAX_RULE_CONDITIONS = 200;
export const MAX_RULE_CHARACTERS_IN_FILTER = 500_000;

/** Things that the grammar can ask for next, under the names that it gives them. */
export const WANTS_ATTRIBUTE = 'an attribute name';
export const WANTS_NUMBER = 'a number';
export const WANTS_TEXT = 'text in quotes';

/** `rule` is null exactly when there are problems. */
export interface Parsed {
  rule: Rule | null;
  problems: RuleProblem[];
}

/** Checks syntax and limits. Whether the catalog knows the names is for `checkRule`. */
export function parseRule(source: string): Parsed {
  const refuse = (problem: RuleProblem) => ({ rule: null, problems: [problem] });
  if (source.length > MAX_RULE_LENGTH) {
    const message = `A rule may have at most ${MAX_RULE_LENGTH} characters, not ${source.length}.`;
    return refuse(problemAt(source, { start: MAX_RULE_LENGTH, end: source.length }, message));
  }
  const rule = read(source);
  if (rule instanceof GrammarError) return refuse(syntaxProblem(source, rule));
  const excess = leavesOf(rule)[MAX_RULE_CONDITIONS];
  if (!excess) return { rule, problems: [] };
  const message = `A rule may have at most ${MAX_RULE_CONDITIONS} conditions. List alternatives with \`in (…)\`.`;
  return refuse(problemAt(source, excess.span, message));
}

/** What may follow the start of a rule. Empty when that start is already wrong. */
export function expectedAfter(start: string): string[] {
  // No rule ends in this character, so the parser must say what it wanted there.
  const error = read(`${start} §`);
  if (!(error instanceof GrammarError) || error.location.start.offset <= start.length) return [];
  return namesOf(error.expected ?? []);
}

function read(source: string): Rule | GrammarError {
  try {
    return parse(source, { maxDepth: MAX_RULE_DEPTH });
  } catch (error) {
    if (error instanceof GrammarError) return error;
    throw error;
  }
}

function namesOf(expected: Expectation[]): string[] {
  const names = expected.map((wanted) => {
    if (wanted.type === 'end') return 'the end of the rule';
    return wanted.type === 'literal' ? `\`${wanted.text}\`` : wanted.description;
  });
  return [...new Set(names)].filter((name) => name !== 'space');
}

function syntaxProblem(source: string, error: GrammarError): RuleProblem {
  const start = error.location.start.offset;
  if (!error.expected) {
    return problemAt(source, { start, end: error.location.end.offset }, error.message);
  }
  const wanted = namesOf(error.expected);
  const [found = '', word] = /^(?:([\p{L}\p{N}\p{M}_]{1,60})|.)/su.exec(source.slice(start)) ?? [];
  const choices = new Intl.ListFormat('en', { type: 'disjunction' }).format(wanted);
  const message = `Expected ${choices}, but ${found ? `found \`${found}\`` : 'the rule ends here'}.`;
  const span = { start, end: start + found.length };
  if (word && wanted.includes(WANTS_TEXT) && !/^(and|or)$/i.test(word)) {
    return problemAt(source, span, `${message} Did you mean ${printText(word)}?`, printText(word));
  }
  if (word && wanted.includes('`=`')) {
    return problemAt(source, span, `${message} A name with spaces goes in backticks.`);
  }
  return problemAt(source, span, message);
}
