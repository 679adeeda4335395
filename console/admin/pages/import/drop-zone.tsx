import { type ReactNode, useState } from 'react';

interface Props {
  files: File[];
  disabled: boolean;
  onChoose(files: File[]): void;
}

export function DropZone({ files, disabled, onChoose }: Props): ReactNode {
  const [over, setOver] = useState(false);
  const choose = (chosen: FileList | null) => !disabled && chosen?.length && onChoose([...chosen]);
  return (
    <label
      className={over ? 'drop-zone over' : 'drop-zone'}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        choose(event.dataTransfer.files);
      }}
    >
      <strong>
        {files.map(({ name }) => name).join(', ') || 'Drop catalog files here, or choose them'}
      </strong>
      <span className="muted">
        {files.length > 0
          ? 'Drop or choose other files to start again.'
          : 'CSV, Excel, JSON or XML, including Shopify, WooCommerce, Magento and Google exports.'}
      </span>
      <input
        type="file"
        multiple
        className="visually-hidden"
        aria-label="Catalog files"
        disabled={disabled}
        onChange={({ target }) => {
          choose(target.files);
          // Lets the same file be chosen again once it has been corrected.
          target.value = '';
        }}
      />
    </label>
  );
}
