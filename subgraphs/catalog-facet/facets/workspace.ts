/**
 * Memory for the working sets of one listing at a time. A listing needs up to megabytes of them for
 * about a millisecond, and fresh arrays would cost more to get and to collect than to fill.
 */
let memory = new Int32Array(0);
let used = 0;
let lease = 0;

/** Ends the last lease: arrays that it took are overwritten from now on. */
export function leaseWorkspace(): number {
  used = 0;
  return ++lease;
}

export function isLeased(held: number): boolean {
  return held === lease;
}

/** With whatever an earlier lease left in it. */
export function workingWords(length: number): Int32Array {
  if (used + length > memory.length) {
    memory = new Int32Array(2 * (used + length));
    used = 0;
  }
  used += length;
  return memory.subarray(used - length, used);
}
