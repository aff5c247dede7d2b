/** Apart from `storage.ts`, so that `head.ts` can use it without the library of signals. */
export const storedKey = (name: string): string => `facecard.v1.${name}`;
