import type { ProposedFilter } from '#schema/events/catalog';
import { WHOLE_CATALOG } from '#schema/events/filter-settings';
import { fold } from '#schema/text';
import type { FilterRow } from '../storage/settings-tables.js';
import { filterDefinition, MAX_FILTERS } from './definitions.js';
import type { Draft } from './draft.js';

/** Adds what an import proposes, around everything that a person has saved, deleted or bound. */
export function acceptProposals(draft: Draft, proposals: ProposedFilter[]): void {
  for (const proposal of proposals) {
    const earlier = counterpart(draft, proposal);
    const slug = earlier?.slug ?? freeSlug(draft, proposal.slug);
    if (earlier ? earlier.proposed : draft.liveFilters().length < MAX_FILTERS) {
      const { name, kind, attribute, unit } = proposal;
      const position = earlier?.definition.position ?? draft.nextFilterPosition();
      const { data } = filterDefinition.safeParse({ slug, name, kind, attribute, unit, position });
      if (data) draft.putFilterIfChanged(data, true);
    }
    if (!draft.liveFilter(slug)) continue;
    for (const sectionId of proposal.sectionIds ?? [WHOLE_CATALOG]) offer(draft, sectionId, slug);
  }
}

/** The filter, deleted or not, that already stands for this proposal. */
function counterpart(draft: Draft, proposal: ProposedFilter): FilterRow | undefined {
  const attributeId = fold(proposal.attribute);
  const covers = ({ definition }: FilterRow) => fold(definition.attribute ?? '') === attributeId;
  const namesake = draft.namesake(proposal.slug);
  if (namesake && (!namesake.proposed || covers(namesake))) return namesake;
  return draft.liveFilters().find(covers) ?? [...draft.filters.values()].find(covers);
}

function freeSlug(draft: Draft, wanted: string): string {
  let slug = wanted;
  for (let number = 2; draft.namesake(slug); number++) slug = `${wanted}-${number}`;
  return slug;
}

function offer(draft: Draft, sectionId: string, slug: string): void {
  const { filterIds = [], proposed = true } = draft.bindings.get(sectionId) ?? {};
  if (!proposed || filterIds.includes(slug)) return;
  draft.putBinding({ sectionId, filterIds: [...filterIds, slug], tooltip: null, proposed });
}
