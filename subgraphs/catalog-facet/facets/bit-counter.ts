import { CHUNK_PRODUCTS } from './chunk.js';

/** 15 ones fit in four bits, and 17 times that in eight. */
const BLOCK = 15;
const BLOCKS_IN_ROUND = 17;

/**
 * Callers put words here for `countBitPositions`. One array that never changes lets the compiler
 * drop most of its checks.
 */
export const pending = new Int32Array(2 * CHUNK_PRODUCTS + BLOCK + 1);
const lanes = new Int32Array(8);

/**
 * Adds to `counts[b]` how many of the first pending words have bit `b` set. Many small sums run
 * side by side within each integer, which is several times quicker than a counter in memory.
 */
export function countBitPositions(size: number, counts: Int32Array): void {
  pending.fill(0, size, size + BLOCK);
  for (let next = 0; next < size; ) {
    for (let block = 0; block < BLOCKS_IN_ROUND && next < size; block++, next += BLOCK) {
      addBlock(next);
    }
    for (let lane = 0; lane < 8; lane++) {
      for (let byte = 0; byte < 32; byte += 8)
        counts[byte + lane]! += (lanes[lane]! >>> byte) & 255;
      lanes[lane] = 0;
    }
  }
}

/** Byte `k` of lane `n` counts bit `8k + n`. */
function addBlock(start: number): void {
  let sum0 = 0;
  let sum1 = 0;
  let sum2 = 0;
  let sum3 = 0;
  for (let i = start; i < start + BLOCK; i += 3) {
    const a = pending[i]!;
    const b = pending[i + 1]!;
    const c = pending[i + 2]!;
    const even = ((a & 0x55555555) + (b & 0x55555555) + (c & 0x55555555)) | 0;
    const odd =
      (((a >>> 1) & 0x55555555) + ((b >>> 1) & 0x55555555) + ((c >>> 1) & 0x55555555)) | 0;
    sum0 = (sum0 + (even & 0x33333333)) | 0;
    sum1 = (sum1 + (odd & 0x33333333)) | 0;
    sum2 = (sum2 + ((even >>> 2) & 0x33333333)) | 0;
    sum3 = (sum3 + ((odd >>> 2) & 0x33333333)) | 0;
  }
  spill(0, sum0);
  spill(1, sum1);
  spill(2, sum2);
  spill(3, sum3);
}

function spill(lane: number, nibbles: number): void {
  lanes[lane] = (lanes[lane]! + (nibbles & 0x0f0f0f0f)) | 0;
  lanes[lane + 4] = (lanes[lane + 4]! + ((nibbles >>> 4) & 0x0f0f0f0f)) | 0;
}
