export { fromFiles, type FilesOptions } from "./certificates/fromFiles.ts"
export type { Certificate, KeyPair } from "./certificates/KeyPair.ts"
export { selfManaged, type SelfManagedOptions } from "./certificates/selfManaged.ts"
