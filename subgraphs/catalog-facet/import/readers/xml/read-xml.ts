import type { ReadRecord } from '../../native-product.js';
import { CommerceMlReader } from '../formats/commerceml.js';
import { googleFeedReader } from '../formats/google.js';
import { YmlReader } from '../formats/yml.js';
import { type Reader, readItems } from '../read-items.js';
import { Scratch } from '../scratch.js';
import type { Source } from '../source.js';
import type { XmlElement } from './element.js';
import { readElements } from './read-elements.js';

export interface XmlFormat {
  name: string;
  roots: string[];
  elements: string[];
  /** Its files refer to one another, so those of one import are read as one. */
  spansFiles?: boolean;
  open(source: Source, scratch: Scratch): Reader<XmlElement>;
}

const XML_FORMATS: XmlFormat[] = [
  {
    name: 'Google Merchant XML',
    roots: ['rss', 'feed', 'rdf'],
    elements: ['item', 'entry'],
    open: (source) => googleFeedReader(source.options.map),
  },
  {
    name: 'Yandex YML',
    roots: ['yml_catalog'],
    elements: ['category', 'offer'],
    open: (_, scratch) => new YmlReader(scratch),
  },
  {
    name: '1C CommerceML',
    roots: ['коммерческаяинформация'],
    // A document is an order, whose lines are also called `Товар`.
    elements: [
      'документ',
      'группа',
      'свойство',
      'свойствономенклатуры',
      'типцены',
      'товар',
      'предложение',
    ],
    spansFiles: true,
    open: (source, scratch) => new CommerceMlReader(source, scratch),
  },
];

export function xmlFormatOf(source: Source, root: string): XmlFormat {
  const format = XML_FORMATS.find(({ roots }) => roots.includes(root));
  if (format) return format;
  const known = XML_FORMATS.map(({ name }) => name).join(', ');
  throw source.unreadable(
    `it is ${root ? `XML with the root <${root}>` : 'HTML or broken XML'}, and none of ${known}.`,
  );
}

export async function* readXml(format: XmlFormat, sources: Source[]): AsyncGenerator<ReadRecord[]> {
  const streams = sources.map((source) => {
    source.recognised(format.name);
    return { source, open: () => readElements(source, format.elements) };
  });
  const scratch = new Scratch();
  try {
    if (sources[0]) yield* readItems(streams, format.open(sources[0], scratch));
  } finally {
    scratch.close();
  }
}
