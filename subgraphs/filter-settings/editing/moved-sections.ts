import type { SectionState } from '#schema/events/catalog';
import { parseRule } from '#schema/rules/parse';
import { printSection } from '#schema/rules/print';
import { leavesOf } from '#schema/rules/tree';
import type { Draft } from './draft.js';

/** Rules name sections by path, so they are rewritten when a section is moved or gets a new slug. */
export function followMovedSections(draft: Draft, now: Map<string, SectionState>): void {
  const moves = new Map<string, string>();
  for (const [id, { path: from }] of draft.names.sections) {
    const to = now.get(id)?.path;
    if (to !== undefined && to !== from) moves.set(from, to);
  }
  if (moves.size === 0) return;
  for (const { definition, proposed } of draft.liveFilters()) {
    const values = definition.values.map((value) => ({
      ...value,
      rule: rewrite(value.rule, moves),
    }));
    draft.putFilterIfChanged({ ...definition, values }, proposed);
  }
}

function rewrite(source: string, moves: Map<string, string>): string {
  const { rule } = parseRule(source);
  // From the end, so that the spans still to come stay where they are.
  return (rule ? leavesOf(rule) : []).reduceRight((text, leaf) => {
    const to = leaf.kind === 'section' && moves.get(leaf.path);
    return to
      ? text.slice(0, leaf.span.start) + printSection(to) + text.slice(leaf.span.end)
      : text;
  }, source);
}
