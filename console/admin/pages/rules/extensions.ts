import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import type { Diagnostic } from '@codemirror/lint';
import type { Extension, Text } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  keymap,
  MatchDecorator,
  placeholder,
  ViewPlugin,
  type ViewUpdate,
} from '@codemirror/view';
import type { ConsoleRulePreviewQuery } from '../../../generated/graphql.js';
import { graphql } from '../../../generated/index.js';
import { api } from '../../api.js';

export type Problem = ConsoleRulePreviewQuery['rulePreview']['problems'][number];

const Completions = graphql(`
  query ConsoleRuleCompletions($rule: String!, $offset: Int!) {
    ruleCompletions(rule: $rule, offset: $offset) { from to options { label text kind } }
  }
`);

async function complete({ state, pos }: CompletionContext): Promise<CompletionResult | null> {
  const variables = { rule: state.doc.toString(), offset: pos };
  // The preview beside the editor already reports a server that does not answer.
  const answer = await api.request(Completions, variables).catch(() => null);
  if (!answer) return null;
  const { from, to, options } = answer.ruleCompletions;
  return {
    from,
    to,
    filter: false,
    options: options.map(({ label, text, kind }) => ({
      label,
      apply: text,
      detail: kind.toLowerCase(),
    })),
  };
}

export function diagnosticOf(
  rule: Text,
  { line, column, length, message, suggestion }: Problem,
): Diagnostic {
  const from = Math.min(rule.line(Math.min(line, rule.lines)).from + column - 1, rule.length);
  const apply = (view: EditorView, start: number, end: number): void =>
    view.dispatch({ changes: { from: start, to: end, insert: suggestion ?? '' } });
  return {
    from,
    to: Math.min(from + length, rule.length),
    severity: 'error',
    message,
    actions: suggestion ? [{ name: `Use ${suggestion}`, apply }] : [],
  };
}

// Only for colour: the server's parser decides what a rule means.
const tokens = new MatchDecorator({
  regexp:
    /("(?:\\.|[^"\\])*"|'[^']*'|\b\d+(?:\.\d+)?\b)|`[^`]*`|\b(and|or|not|in|between|contains|starts|ends|with|has|section)\b/gi,
  decoration: ([, literal, keyword]) =>
    literal || keyword ? Decoration.mark({ class: literal ? 'literal' : 'keyword' }) : null,
});

const colours = ViewPlugin.define(
  (view) => ({
    marks: tokens.createDeco(view),
    update(update: ViewUpdate) {
      this.marks = tokens.updateDeco(update, this.marks);
    },
  }),
  { decorations: ({ marks }) => marks },
);

const theme = EditorView.theme({
  '&': { border: '1px solid var(--control-line)', borderRadius: '6px' },
  '&.cm-focused': { outline: '2px solid var(--accent)', outlineOffset: '1px' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.6' },
  '.cm-content': { minHeight: '76px', padding: '8px 4px' },
  '.cm-placeholder': { color: 'var(--muted)' },
  '.cm-tooltip': {
    background: 'var(--surface)',
    border: '1px solid var(--line)',
    boxShadow: '0 6px 20px #1b213026',
  },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '4px 10px' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--accent)' },
  '.cm-completionDetail': { float: 'right', marginLeft: '2em', fontStyle: 'normal' },
  '.keyword': { color: 'var(--accent)' },
  '.literal': { color: 'var(--good)' },
});

export const ruleExtensions: Extension = [
  history(),
  autocompletion({ override: [complete], icons: false }),
  keymap.of([{ key: 'Tab', run: acceptCompletion }, ...defaultKeymap, ...historyKeymap]),
  placeholder('color in ("white", "ivory") and price < 200'),
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ 'aria-label': 'Rule' }),
  colours,
  theme,
];
