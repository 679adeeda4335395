import { InvalidArgumentError, Option } from 'commander';

export interface DataOptions {
  data: string;
}

export interface ListenOptions {
  host: string;
  port: number;
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${min} to ${max}.`);
  };
}

export const dataOption = (): Option =>
  new Option('--data <dir>', "the shop's data folder")
    .env('STOREGRAPH_DATA')
    .default('storegraph-data');

export const hostOption = (): Option =>
  new Option('--host <host>', 'the address to bind').default('127.0.0.1');

export const portOption = (description = 'the port, or 0 for any free one'): Option =>
  new Option('--port <n>', description).env('PORT').argParser(wholeNumber(0, 65535)).default(4000);

export const sourcesOption = (): Option =>
  new Option('--sources <file>', 'the upstream sources file').env('SOURCES_FILE');
