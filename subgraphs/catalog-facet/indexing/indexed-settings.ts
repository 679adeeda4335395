import { createHash } from 'node:crypto';
import type { Queryable } from '#platform/database/database';
import type { FilterState, RuleValueState } from '#schema/events/filter-settings';
import type { BindingState } from '#schema/filters';
import { parseRule } from '#schema/rules/parse';
import { describeProblem } from '#schema/rules/problem';
import { type Pin, pins, synonyms } from '../storage/index-tables.js';
import type { Structure } from '../store/structure.js';
import { readCopies } from './copies.js';
import { type RuleSections, sectionsNamedBy } from './evaluate-rule.js';

export interface IndexedValue extends RuleValueState {
  /** Names the rule's set of variants. It changes whenever the rule's meaning does. */
  key: string;
  sections: RuleSections;
}

export interface IndexedFilter extends FilterState {
  id: string;
  values: IndexedValue[];
}

/** What listings are read against. It is a part of the index, so both change in one version. */
export interface IndexedSettings {
  /** Of the section tree that rules were read against. */
  structureVersion: number;
  filters: IndexedFilter[];
  /** Why a filter's last save is not in force. Its earlier one, if any, still is. */
  failures: [filterId: string, reason: string][];
  bindings: [sectionId: string, BindingState][];
  pins: [sectionId: string, Pin[]][];
  synonyms: string[][];
}

export const NO_SETTINGS: IndexedSettings = {
  structureVersion: 0,
  filters: [],
  failures: [],
  bindings: [],
  pins: [],
  synonyms: [],
};

class UnreadableRule extends Error {}

export async function readSettings(
  db: Queryable,
  structure: Structure,
  inForce: IndexedSettings,
): Promise<IndexedSettings> {
  const [saved, pinned, groups] = await Promise.all([
    // Both in one snapshot, since one edit may change a filter and where it is shown.
    db.transaction(
      async (tx) => [await readCopies(tx, 'filter'), await readCopies(tx, 'binding')] as const,
      {
        isolationLevel: 'repeatable read',
      },
    ),
    db.select().from(pins).orderBy(pins.sectionId),
    db.select().from(synonyms).orderBy(synonyms.id),
  ]);
  const failures: IndexedSettings['failures'] = [];
  const filters = [...saved[0]].flatMap(([id, state]) => {
    try {
      return { ...state, id, values: state.values.map((one) => indexValue(id, one, structure)) };
    } catch (error) {
      if (!(error instanceof UnreadableRule)) throw error;
      failures.push([id, error.message]);
      return inForce.filters.filter((filter) => filter.id === id);
    }
  });
  return {
    structureVersion: structure.version,
    filters,
    failures,
    bindings: [...saved[1]],
    pins: pinned.map(({ sectionId, products }) => [sectionId, products]),
    synonyms: groups.map(({ phrases }) => phrases),
  };
}

function indexValue(filterId: string, value: RuleValueState, { tree }: Structure): IndexedValue {
  const { rule, problems } = parseRule(value.rule);
  if (!rule) {
    throw new UnreadableRule(`The rule of "${value.label}": ${problems.map(describeProblem)[0]}`);
  }
  const sections = sectionsNamedBy(rule, tree);
  const meaning = JSON.stringify([filterId, value.rule, sections]);
  const key = `r${createHash('sha256').update(meaning).digest('base64url').slice(0, 15)}`;
  return { ...value, key, sections };
}
