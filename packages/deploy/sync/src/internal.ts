// What the command needs to deploy a Helm chart. It is not for users, and may change in any release.
export { destroyFrom } from "./destroy.ts"
export { definedBy } from "./read/kinds.ts"
export type { Input, Source } from "./read/Source.ts"
export { syncFrom } from "./sync.ts"
