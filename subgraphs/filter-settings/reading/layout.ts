import type { Database } from '#platform/database/database';
import type { SectionState } from '#schema/events/catalog';
import { WHOLE_CATALOG } from '#schema/events/filter-settings';
import { shownFilterIds } from '#schema/filters';
import { readSections } from '../copies/catalog-copy.js';
import { type BindingRow, bindings, type GroupRow, groups } from '../storage/settings-tables.js';

/** Which filters stand where. */
export interface Layout {
  groups: GroupRow[];
  sections: Map<string, SectionState>;
  bindings: Map<string, BindingRow>;
}

export interface Panel {
  filterIds: string[];
  hasOwnFilters: boolean;
  tooltip: string | null;
}

type Positioned = { position: number; slug: string };

export function byPosition(a: Positioned, b: Positioned): number {
  return a.position - b.position || (a.slug < b.slug ? -1 : 1);
}

export async function loadLayout(db: Database): Promise<Layout> {
  return {
    groups: (await db.select().from(groups)).sort(byPosition),
    sections: await readSections(db),
    bindings: new Map((await db.select().from(bindings)).map((row) => [row.sectionId, row])),
  };
}

/** Undefined for a section that is gone. Its binding is kept, in case it comes back. */
export function pathOf(sections: Layout['sections'], sectionId: string): string | undefined {
  return sectionId === WHOLE_CATALOG ? '' : sections.get(sectionId)?.path;
}

export function panelOf(layout: Layout, sectionId: string): Panel {
  // A set, because two moves that arrive out of order can make a loop for a moment.
  const lineage = new Set([sectionId]);
  for (const id of lineage) lineage.add(layout.sections.get(id)?.parentId ?? WHOLE_CATALOG);
  const chain = Array.from(lineage, (id) => {
    const binding = layout.bindings.get(id);
    return binding?.filterIds.length ? binding : null;
  });
  const filterIds = shownFilterIds(chain);
  const chosen = chain.find((binding) => binding && !binding.proposed);
  return {
    filterIds,
    hasOwnFilters: chosen
      ? chosen.sectionId === sectionId
      : filterIds.length > shownFilterIds(chain.slice(1)).length,
    tooltip: chosen?.tooltip ?? null,
  };
}
