/** The form in which names and values are compared: without case, outer spaces or Unicode form. */
export function fold(text: string): string {
  // Through upper case, so that `ß` equals `SS` and a final sigma equals any other.
  return text.normalize('NFKC').trim().toLowerCase().toUpperCase().toLowerCase().normalize('NFKC');
}
