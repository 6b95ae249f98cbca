declare module 'fs-native-extensions' {
  /** Takes the system's exclusive lock on an open file, unless another holds it. */
  export function tryLock(descriptor: number): boolean;
}
