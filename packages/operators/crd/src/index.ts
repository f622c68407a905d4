import type { KubeObject } from "@kubeverb/core"
import * as Crd from "./Crd.ts"

/** A kind that also has its CustomResourceDefinition. */
type Crd<T extends KubeObject = KubeObject> = Crd.Crd<T>

export { Crd }
export { CrdError } from "./CrdError.ts"
export { generate, type GeneratedModule } from "./generate/generate.ts"

// For a user's declaration file, the compiler needs a name that leads straight to the type.
export type { Condition } from "./lists.ts"
export type { Crd as CrdType, CustomObject } from "./make.ts"
export type { Migration } from "./migrate.ts"
