import type { DeviceClass, DeviceClassConfiguration, DeviceSelector } from "@kubeverb/kinds/resource/v1"
import * as Result from "effect/Result"
import { compile } from "../../cel/Program.ts"
import { dyn } from "../../cel/Type.ts"
import { each } from "../checks.ts"
import { type Errors, invalid, required } from "../FieldError.ts"
import { type Rules, specChanged } from "../Rules.ts"
import { validateDriverName } from "../storage/sources.ts"

/** Checks the CEL expressions that pick devices. */
export function* validateDeviceSelectors(path: string, selectors: ReadonlyArray<DeviceSelector> | undefined): Errors {
  for (const [field, { cel }] of each(path, selectors)) {
    // Only these expressions may use `cel.bind`, which the mock cannot compile.
    const program =
      cel && !cel.expression.includes("cel.bind") ? compile(cel.expression, new Map([["device", dyn]])) : undefined
    if (!cel) yield required(`${field}.cel`)
    else if (program && Result.isFailure(program))
      yield invalid(`${field}.cel.expression`, cel.expression, `compilation failed: ${program.failure}`)
  }
}

/** Checks what is to be passed to a driver. */
export function* validateConfiguration(field: string, { opaque }: DeviceClassConfiguration): Errors {
  if (!opaque) return yield required(`${field}.opaque`)
  yield* validateDriverName(`${field}.opaque.driver`, opaque.driver)
  if (!opaque.parameters) yield required(`${field}.opaque.parameters`)
}

/** The rules of a DeviceClass. */
export const deviceClass: Rules<DeviceClass> = {
  raisesGeneration: specChanged,
  *validate({ spec }) {
    yield* validateDeviceSelectors("spec.selectors", spec.selectors)
    for (const config of each("spec.config", spec.config)) yield* validateConfiguration(...config)
  },
}
