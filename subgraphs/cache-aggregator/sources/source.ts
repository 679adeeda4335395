import { barcodeKey, isSameTitle, type Subject } from '../aggregation/identity.js';
import { UpstreamFailure } from '../upstream/failure.js';
import type { UpstreamRequest } from '../upstream/http.js';
import type { Declaration, EnrichDeclaration, ListingDeclaration } from './declaration.js';
import { Mapping, type OnProblem, type SourceItem } from './mapping.js';
import { buildRequest } from './request-template.js';

/** `interpret` runs as part of the call, so that a reply of the wrong shape counts as a failure. */
export type Call = <Answer>(
  request: UpstreamRequest,
  interpret: (reply: unknown) => Promise<Answer>,
) => Promise<Answer>;

/** What a declaration can be asked, with no cache in front. */
export class Source {
  readonly #declaration: Declaration;
  readonly #call: Call;
  readonly #onProblem: OnProblem | undefined;

  constructor(declaration: Declaration, call: Call, onProblem?: OnProblem) {
    this.#declaration = declaration;
    this.#call = call;
    this.#onProblem = onProblem;
  }

  /** Fails as a whole when any page does: half a list must not replace a whole one. */
  async list(listing: ListingDeclaration, text: string): Promise<SourceItem[]> {
    const { maxPages, pageSize, pageCount } = listing.paging;
    const mapping = new Mapping(this.#declaration, listing.fields, this.#onProblem);
    const all: SourceItem[] = [];
    for (let page = 1, more = true; more && page <= maxPages; page++) {
      const variables = { text, page, pageSize, offset: (page - 1) * pageSize };
      const request = buildRequest(this.#declaration, listing.request, variables);
      more = await this.#call(request, async (reply) => {
        const { items, recordCount } = await mapping.list(reply, listing.items, 'title');
        all.push(...items);
        return pageCount ? page < Number(await pageCount.evaluate(reply)) : recordCount >= pageSize;
      });
    }
    return all;
  }

  /** The source's record of each subject, in their order. Only barcodes can be asked for together. */
  async find(
    enrich: EnrichDeclaration,
    subjects: readonly Subject[],
  ): Promise<(SourceItem | null)[]> {
    const mapping = new Mapping(this.#declaration, enrich.fields, this.#onProblem);
    const request = buildRequest(this.#declaration, enrich.request, {
      barcodes: subjects.map((subject) => subject.barcode).join(','),
      title: subjects[0]?.title ?? '',
      brand: subjects[0]?.brand ?? '',
      year: subjects[0]?.year ?? '',
    });
    const { items } = await this.#call(request, (reply) =>
      mapping.list(reply, enrich.items, enrich.by),
    );
    const matches = subjects.map((subject) =>
      items.find((item) =>
        enrich.by === 'barcode'
          ? barcodeKey(item) === barcodeKey(subject)
          : isSameTitle(item, subject) || isSameTitle({ ...item, title: item.otherTitle }, subject),
      ),
    );
    return Promise.all(matches.map((match) => (match ? this.#withDetail(enrich, match) : null)));
  }

  async #withDetail(enrich: EnrichDeclaration, match: SourceItem): Promise<SourceItem> {
    const { detail } = enrich;
    if (!detail || !match.id || (match.rating && match.summary && match.image)) return match;
    const fields = { ...enrich.fields, ...detail.fields };
    const mapping = new Mapping(this.#declaration, fields, this.#onProblem);
    const request = buildRequest(this.#declaration, detail.request, { id: match.id });
    return this.#call(request, async (reply) => {
      const record = await detail.item.evaluate(reply);
      if (!record || typeof record !== 'object') {
        throw new UpstreamFailure('the reply holds no item');
      }
      return { ...match, ...(await mapping.item(record)) };
    });
  }
}
