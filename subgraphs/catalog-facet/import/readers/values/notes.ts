const MAX_NOTES = 100;

/** What the report should say of a file, each thing once however many rows it concerns. */
export class Notes {
  readonly #general: string[] = [];
  readonly #byRow = new Map<string, { firstLine: number; count: number }>();
  /** The line that is being read. */
  line = 0;

  aboutFile(message: string): void {
    if (this.#general.length < MAX_NOTES) this.#general.push(message);
  }

  aboutRow(message: string): void {
    const seen = this.#byRow.get(message);
    if (seen) seen.count++;
    else if (this.#byRow.size < MAX_NOTES) {
      this.#byRow.set(message, { firstLine: this.line, count: 1 });
    }
  }

  messages(): string[] {
    const byRow = [...this.#byRow].map(
      ([message, { firstLine, count }]) =>
        `${message} (line ${firstLine}${count > 1 ? ` and ${count - 1} more` : ''}).`,
    );
    return [...this.#general, ...byRow];
  }
}
