export type { Diagnoser } from "./Diagnoser.ts"
export { type Diagnoses, diagnosisOf } from "./Diagnoses.ts"
export { enrichErrors, type EnrichOptions } from "./enrichErrors.ts"
