import { createRequire } from 'node:module';
import type sanitizeHtml from 'sanitize-html';
import type { StoredProduct } from './stored-product.js';

const BLOCKS = 'p div br hr h1 h2 h3 h4 h5 h6 ul ol li dl dt dd blockquote pre table tr caption';
const INLINE = 'a b strong i em u s sub sup small code thead tbody tfoot th td';

const RULES: sanitizeHtml.IOptions = {
  allowedTags: `${BLOCKS} ${INLINE}`.split(' '),
  allowedAttributes: { a: ['href'], td: ['colspan', 'rowspan'], th: ['colspan', 'rowspan'] },
  allowedSchemes: ['http', 'https', 'mailto', 'tel'],
  nestingLimit: 30,
};

const MARKUP = /<[a-z!/?]|&(?:[a-z][a-z\d]{1,30}|#\d{1,7}|#x[\da-f]{1,6});/i;
const BLOCK_TAG = new RegExp(`</?(?:${BLOCKS.replaceAll(' ', '|')})(?: /)?>`, 'g');
const ENTITIES: Record<string, string> = { '&amp;': '&', '&lt;': '<', '&gt;': '>', '&quot;': '"' };

let library: typeof sanitizeHtml | undefined;

/** The library takes a tenth of a second to load, and many processes never meet markup. */
function sanitize(html: string): string {
  library ??= createRequire(import.meta.url)('sanitize-html') as typeof sanitizeHtml;
  return library(html, RULES);
}

export type Description = Pick<StoredProduct, 'description' | 'descriptionHtml'>;

export function safeDescription(written: string | null): Description {
  if (!written || !MARKUP.test(written)) return { description: written || undefined };
  const html = sanitize(written).trim();
  const description = textOf(html);
  if (description === '') return {};
  return { description, descriptionHtml: MARKUP.test(html) ? html : undefined };
}

export function descriptionAsHtml({ description, descriptionHtml }: Description): string | null {
  if (descriptionHtml !== undefined || description === undefined) return descriptionHtml ?? null;
  return sanitize(description).replaceAll('\n', '<br />');
}

/** Patterns are enough here, because the sanitiser writes only plain tags and four entities. */
function textOf(sanitised: string): string {
  const text = sanitised
    .replace(BLOCK_TAG, '\n')
    .replace(/<\/t[dh]>/g, ' ')
    .replace(/<[^>]*>/g, '')
    .replace(/&(?:amp|lt|gt|quot);/g, (entity) => ENTITIES[entity] ?? entity)
    .replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' '));
  // An escaped tag must not come alive in a storefront that inserts this text as HTML.
  return text.replace(/<(?=[a-z!/?])/gi, '< ').trim();
}
