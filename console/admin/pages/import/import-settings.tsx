import type { ReactNode } from 'react';
import { Card, Checkbox, Field, Input, inWords } from '../../ui/index.js';
import type { FileLayout } from './upload.js';

export type Options = Partial<
  Record<'currency' | 'decimal' | 'encoding' | 'seller' | 'replace', string>
>;

interface OptionsProps {
  options: Options;
  onChange(options: Options): void;
}

export function ImportOptions({ options, onChange }: OptionsProps): ReactNode {
  const bound = (name: keyof Options) => ({
    value: options[name] ?? '',
    onChange: (event: { target: { value: string } }) =>
      onChange({ ...options, [name]: event.target.value }),
  });
  return (
    <Card title="Options">
      <div className="grid">
        <Input
          label="Currency"
          hint="For prices that name none, such as EUR"
          {...bound('currency')}
        />
        <Field label="Decimal mark">
          <select {...bound('decimal')}>
            <option value="">From the file</option>
            <option value="point">Point: 1,234.50</option>
            <option value="comma">Comma: 1.234,50</option>
          </select>
        </Field>
        <Input label="Encoding" hint="If not UTF-8, such as windows-1251" {...bound('encoding')} />
        <Input label="Seller" hint="Keeps the import to one supplier" {...bound('seller')} />
      </div>
      <Checkbox
        label="Remove the products that these files lack"
        checked={Boolean(options.replace)}
        onChange={(event) => onChange({ ...options, replace: event.target.checked ? 'true' : '' })}
      />
    </Card>
  );
}

interface MappingProps {
  layout: FileLayout;
  /** Fields by column, where they were chosen by hand. */
  mapping: ReadonlyMap<string, string>;
  onMap(column: string, field: string): void;
}

export function ColumnMapping({ layout, mapping, onMap }: MappingProps): ReactNode {
  const columns = new Map(layout.columns.map(({ name, field }) => [name, field]));
  return (
    <Card title={`Columns of ${layout.file}`} description={`Read as: ${layout.format}`}>
      <div className="grid import-columns">
        {Array.from(columns, ([name, field]) => (
          <Field key={name} label={name}>
            <select
              value={mapping.get(name) ?? field}
              onChange={(event) => onMap(name, event.target.value)}
            >
              {[...new Set([...layout.fields, field])].map((choice) => (
                <option key={choice} value={choice}>
                  {choice === 'sku' ? 'SKU' : inWords(choice.replace(/[A-Z]/g, '_$&'))}
                </option>
              ))}
            </select>
          </Field>
        ))}
      </div>
    </Card>
  );
}
