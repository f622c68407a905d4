// What kubeverb's packages share. It is not for users, and may change in any release.
export { type Document, readDocuments, readFirstDocument } from "./readDocuments.ts"
export { type Fields, isMap } from "./values.ts"
export { limits, YamlError } from "./YamlError.ts"
