// Pinned to 1.4, which ships no types: 1.6 crashes Node 20 on load.
declare module 'fs-native-extensions' {
  export function tryLock(descriptor: number): boolean;
}
