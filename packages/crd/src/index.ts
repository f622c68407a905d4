import type { KubeObject } from "@kubeverb/core"
import * as Crd from "./Crd.ts"

/** A kind that also has its CustomResourceDefinition. */
type Crd<T extends KubeObject = KubeObject> = Crd.Crd<T>

export { Crd }
export { CrdError } from "./CrdError.ts"
export { generate, type GeneratedModule } from "./generate/generate.ts"
