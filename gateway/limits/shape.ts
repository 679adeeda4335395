import {
  type DocumentNode,
  GraphQLError,
  isExecutableDefinitionNode,
  Kind,
  Lexer,
  parse,
  type SelectionSetNode,
  Source,
  TokenKind,
} from 'graphql';
import { fragmentsOf, responseKey } from '../documents/selections.js';
import { overLimit, Refusal } from '../errors.js';
import type { Limits } from '../settings.js';

const MAX_REPEATS = 100;
const MAX_BRACKET_DEPTH = 200;
const OPENING = [TokenKind.BRACE_L, TokenKind.BRACKET_L];
const CLOSING = [TokenKind.BRACE_R, TokenKind.BRACKET_R];

function refuse(limit: string, message: string): never {
  throw overLimit(limit, message);
}

/**
 * Refuses a document that is too large to validate, in time bounded by the limits. It runs before
 * validation, which is quadratic in places. A syntax error is left for the parser to report.
 */
export function checkShape(text: string, limits: Limits): void {
  let document: DocumentNode;
  try {
    checkTokens(text, limits);
    document = parse(text, { noLocation: true });
  } catch (error) {
    if (error instanceof GraphQLError && !(error instanceof Refusal)) return;
    throw error;
  }
  checkSelections(document, limits);
}

function checkTokens(text: string, { maxTokens, maxDepth }: Limits): void {
  const lexer = new Lexer(new Source(text));
  let depth = 0;
  for (let count = 1; lexer.advance().kind !== TokenKind.EOF; count++) {
    if (count > maxTokens) refuse('tokens', `The document has more than ${maxTokens} tokens.`);
    if (OPENING.includes(lexer.token.kind)) depth++;
    if (CLOSING.includes(lexer.token.kind)) depth--;
    if (depth > MAX_BRACKET_DEPTH) refuse('depth', `The document nests deeper than ${maxDepth}.`);
  }
}

function checkSelections(document: DocumentNode, limits: Limits): void {
  const { maxDepth, maxAliases, maxTokens } = limits;
  const fragments = fragmentsOf(document);
  let selections = 0;
  let aliases = 0;

  /** Walks selection sets that merge into one object, as validation compares them. */
  function walk(sets: SelectionSetNode[], depth: number): void {
    if (depth > maxDepth) refuse('depth', `The document nests deeper than ${maxDepth}.`);
    const byName = new Map<string, { repeats: number; below: SelectionSetNode[] }>();
    // Each fragment joins the array that is being iterated, so a cycle runs into a limit.
    for (const set of sets) {
      for (const node of set.selections) {
        if (++selections > maxTokens) {
          refuse(
            'selections',
            `With its fragments written out, the document has more than ${maxTokens} selections.`,
          );
        }
        const isField = node.kind === Kind.FIELD;
        const name = isField ? responseKey(node) : '...';
        const entry = byName.get(name) ?? { repeats: 0, below: [] };
        byName.set(name, entry);
        if (++entry.repeats > MAX_REPEATS) {
          const what = isField ? `the field "${name}"` : 'fragments';
          refuse('repeats', `One object selects ${what} more than ${MAX_REPEATS} times.`);
        }
        if (isField && node.alias && ++aliases > maxAliases) {
          refuse('aliases', `The operation has more than ${maxAliases} aliases.`);
        }
        const inner = node.kind === Kind.FRAGMENT_SPREAD ? fragments[node.name.value] : node;
        if (inner?.selectionSet) (isField ? entry.below : sets).push(inner.selectionSet);
      }
    }
    for (const { below } of byName.values()) if (below.length > 0) walk(below, depth + 1);
  }

  for (const definition of document.definitions.filter(isExecutableDefinitionNode)) {
    aliases = 0;
    walk([definition.selectionSet], 1);
  }
}
