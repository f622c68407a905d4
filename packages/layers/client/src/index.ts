// Both `import { Client }` and `import * as Client` work.
export * from "./Client.ts"
export * as Client from "./Client.ts"
