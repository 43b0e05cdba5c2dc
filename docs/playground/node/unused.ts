// memfs extends these as it loads, for streams and watchers. `Workspace` opens neither.
// It also looks here for a `process`, and has a default for all that it does not find.
export class EventEmitter {}
export class Readable {}
export class Writable {}
export const { URL } = globalThis;

/** Only chapter 8's lock takes a hash, and the playground ends at stage 06. */
export function createHash(): never {
  throw new Error("The playground has no node:crypto.");
}

/** Only a search by `regex` or `glob` needs these, and stage 06 offers neither. */
export function createContext(): never {
  throw new Error("The playground has no node:vm.");
}
export const runInContext = createContext;
