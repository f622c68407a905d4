// Both `import { Fetch }` and `import * as Fetch` work.
export * from "./Fetch.ts"
export * as Fetch from "./Fetch.ts"
