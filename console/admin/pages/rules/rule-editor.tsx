import { setDiagnostics } from '@codemirror/lint';
import { EditorView } from '@codemirror/view';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { diagnosticOf, type Problem, ruleExtensions } from './extensions.js';

interface Props {
  rule: string;
  /** Undefined while the present text is being checked. */
  problems: Problem[] | undefined;
  onChange(rule: string): void;
}

export function RuleEditor({ rule, problems, onChange }: Props): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const report = useEffectEvent((text: string) => text !== rule && onChange(text));

  useEffect(() => {
    if (!host.current) return;
    // In a shadow root CodeMirror uses constructed style sheets, which the security policy allows.
    const root = host.current.shadowRoot ?? host.current.attachShadow({ mode: 'open' });
    const listener = EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) report(state.doc.toString());
    });
    const view = new EditorView({ root, parent: root, extensions: [ruleExtensions, listener] });
    editor.current = view;
    return () => view.destroy();
  }, []);

  // With focus the editor is the source of the text, and `rule` may be a keystroke behind it.
  useEffect(() => {
    const view = editor.current;
    if (!view || view.hasFocus || view.state.doc.toString() === rule) return;
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: rule } });
  }, [rule]);

  useEffect(() => {
    const view = editor.current;
    if (!view || !problems) return;
    const diagnostics = problems.map((problem) => diagnosticOf(view.state.doc, problem));
    view.dispatch(setDiagnostics(view.state, diagnostics));
  }, [problems]);

  return <div ref={host} />;
}
