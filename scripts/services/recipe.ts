export interface ServiceOptions {
  /** Entries for the server's own configuration, such as `{ max_connections: '500' }`. */
  settings?: Record<string, string>;
  /** OpenSearch's heap. */
  heapMegabytes?: number;
}

export interface Site {
  /** Where the packages are installed. */
  prefix: string;
  /** A throwaway folder that the server may write. It is also the working directory. */
  folder: string;
  /** Runs a program to its end, as the server's user. */
  run(command: string, args: string[]): Promise<unknown>;
}

export interface Launch {
  url: string;
  command: string;
  args: string[];
  environment?: Record<string, string>;
  stopSignal?: NodeJS.Signals;
  crashSignal?: NodeJS.Signals;
  /** Rejects until the server takes work. */
  probe(): Promise<unknown>;
}

export interface Recipe {
  packages: string[];
  prepare(site: Site, options: ServiceOptions): Promise<Launch>;
}

export async function probeHttp(url: string): Promise<void> {
  const response = await fetch(url, { signal: AbortSignal.timeout(5000) });
  const body = await response.text();
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${body}`);
}
