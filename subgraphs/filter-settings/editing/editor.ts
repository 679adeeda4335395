import { setTimeout as delay } from 'node:timers/promises';
import type { Transaction } from '#platform/database/database';
import type { UserError } from '#platform/errors';
import { type Actor, requirePermission } from '#platform/identity/actor';
import type { Platform } from '#platform/platform';
import type { ProposedFilter, SectionState } from '#schema/events/catalog';
import type { Versioned } from '#schema/events/topic';
import { keepNewest, readCatalogNames, readSections } from '../copies/catalog-copy.js';
import { type Filter, toFilter } from '../reading/filter-views.js';
import { readVersion } from '../reading/history.js';
import type { SettingsCache } from '../reading/settings-cache.js';
import { sections } from '../storage/copy-tables.js';
import { lockSettings, readSettings, writeChanges } from '../storage/settings-store.js';
import type { FilterRow, GroupRow } from '../storage/settings-tables.js';
import { announce } from './announce.js';
import { type BindingInput, setSectionFilters } from './binding-edits.js';
import { Draft } from './draft.js';
import * as edits from './filter-edits.js';
import { followMovedSections } from './moved-sections.js';
import { acceptProposals } from './proposals.js';
import { Refusal, refusal } from './refusal.js';
import {
  type ApplyReport,
  applySettingsFile,
  readSettingsFile,
  writeSettingsFile,
} from './settings-file.js';

const CATALOG_WAIT_MS = 2000;
/** Refusals that a catalog event still on its way could lift. */
const MAY_BE_LAG = new Set(['INVALID_RULE', 'UNKNOWN_ATTRIBUTE', 'NOT_FOUND']);

type Change<Result> = (draft: Draft, tx: Transaction) => Result | Promise<Result>;
type Outcome<Result = unknown> = Promise<{ result: Result | null; userErrors: UserError[] }>;

const shown = (draft: Draft, row: FilterRow) =>
  toFilter(row, draft.groups.get(row.definition.group ?? ''));

/** Every change of settings: one transaction, one event, then fresh caches on every server. */
export class Editor {
  readonly #platform: Platform;
  readonly #cache: SettingsCache;

  constructor(platform: Platform, cache: SettingsCache) {
    this.#platform = platform;
    this.#cache = cache;
  }

  saveFilter(actor: Actor, input: edits.FilterInput): Outcome<Filter> {
    return this.#edit(actor, (draft) => shown(draft, edits.saveFilter(draft, input)));
  }

  deleteFilter(actor: Actor, ref: edits.FilterRef): Outcome {
    return this.#edit(actor, (draft) => edits.deleteFilter(draft, ref));
  }

  restoreFilter(actor: Actor, ref: edits.FilterRef & { version: number }): Outcome<Filter> {
    return this.#edit(actor, async (draft, tx) => {
      const earlier = draft.filters.has(ref.slug) && (await readVersion(tx, ref.slug, ref.version));
      if (earlier) return shown(draft, edits.restoreFilter(draft, ref, earlier.definition));
      throw refusal(
        'NOT_FOUND',
        ['version'],
        `Filter "${ref.slug}" has no version ${ref.version}.`,
      );
    });
  }

  saveGroup(actor: Actor, input: { slug: string; position?: number | null }): Outcome<GroupRow> {
    return this.#edit(actor, (draft) => edits.saveGroup(draft, input));
  }

  deleteGroup(actor: Actor, slug: string): Outcome {
    return this.#edit(actor, (draft) => edits.deleteGroup(draft, slug));
  }

  setSectionFilters(actor: Actor, input: BindingInput): Outcome {
    return this.#edit(actor, (draft) => setSectionFilters(draft, input));
  }

  async applyFile(
    actor: Actor,
    text: string,
    options: { replace: boolean; dryRun: boolean },
  ): Outcome<ApplyReport> {
    requirePermission(actor, 'filters');
    await this.#awaitCatalog();
    return this.#attempt(actor, (draft) => {
      const target = options.dryRun ? new Draft(draft.before, draft.names) : draft;
      return applySettingsFile(target, readSettingsFile(text), options.replace);
    });
  }

  exportFile(actor: Actor): Promise<string> {
    requirePermission(actor, 'filters');
    return this.#commit('export', writeSettingsFile);
  }

  acceptProposals(proposals: ProposedFilter[]): Promise<void> {
    return this.#commit('import', (draft) => acceptProposals(draft, proposals));
  }

  async acceptSections(changed: Versioned<SectionState>[]): Promise<void> {
    await this.#commit('section move', async (draft, tx) => {
      await keepNewest(tx, sections, changed);
      followMovedSections(draft, await readSections(tx));
    });
    await this.#cache.forget('layout');
  }

  republish(): Promise<void> {
    return this.#commit('republish', ({ filters, bindings }, tx) =>
      announce(this.#platform.events, tx, {
        filters: [...filters.values()],
        bindings: [...bindings.values()],
      }),
    );
  }

  /** A product saved a moment ago may not have reached our copy, so unknown names get a second try. */
  async #edit<Result>(actor: Actor, change: Change<Result>): Outcome<Result> {
    requirePermission(actor, 'filters');
    const outcome = await this.#attempt(actor, change);
    if (!outcome.userErrors.some(({ code }) => MAY_BE_LAG.has(code))) return outcome;
    await this.#awaitCatalog();
    return this.#attempt(actor, change);
  }

  async #attempt<Result>(actor: Actor, change: Change<Result>): Outcome<Result> {
    try {
      return { result: await this.#commit(actor.subject ?? actor.role, change), userErrors: [] };
    } catch (error) {
      if (error instanceof Refusal) return { result: null, userErrors: error.userErrors };
      throw error;
    }
  }

  async #commit<Result>(savedBy: string, change: Change<Result>): Promise<Result> {
    const { result, changes } = await this.#platform.db.transaction(async (tx) => {
      await lockSettings(tx);
      const draft = new Draft(await readSettings(tx), await readCatalogNames(tx));
      const result = await change(draft, tx);
      const changes = draft.changes();
      await writeChanges(tx, changes, savedBy);
      await announce(this.#platform.events, tx, changes);
      return { result, changes };
    });
    if (Object.values(changes).some((rows) => rows.length > 0)) {
      await this.#cache.forget('filters', 'values', 'layout');
    }
    return result;
  }

  #awaitCatalog(): Promise<void> {
    const patience = delay(CATALOG_WAIT_MS, undefined, { ref: false });
    return Promise.race([this.#platform.events.settled(), patience]);
  }
}
