export { load, type LoadOptions } from "./load.ts"
export { ManifestError } from "./ManifestError.ts"
export { parse, type ParseOptions } from "./parse.ts"
