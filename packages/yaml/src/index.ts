export { limits } from "./limits.ts"
export { type Document, readDocuments, readFirstDocument } from "./readDocuments.ts"
export { YamlError } from "./YamlError.ts"
