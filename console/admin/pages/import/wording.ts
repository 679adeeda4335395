/** The server words its advice for the command line. Here the same settings are controls. */
const CONTROLS: [flag: RegExp, control: string][] = [
  [/with --decimal point or --decimal comma/g, 'in the options below'],
  [/--decimal point or comma/g, 'The Decimal mark option'],
  [/, as in --encoding /g, ' in the Encoding option, such as '],
  [/pass --encoding (\S+)\./g, 'set the Encoding option to $1.'],
  [/Pass --currency/g, 'Set the Currency option'],
  [/Name it, as in --map name=COLUMN/g, 'Choose Name for one of the columns below'],
  [/--map names/g, 'The choice of columns names'],
  [/--map price=TYPE picks/g, 'An import from the command line can pick'],
];

export function inConsoleWords(message: string): string {
  return CONTROLS.reduce((text, [flag, control]) => text.replace(flag, control), message);
}
