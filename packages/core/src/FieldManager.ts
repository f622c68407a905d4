import * as Context from "effect/Context"

/** The field manager of writes that name none. Set it for a program with `Effect.provideService(FieldManager, name)`. */
export const FieldManager: Context.Reference<string> = Context.Reference("@kubeverb/core/FieldManager", {
  defaultValue: () => "kubeverb",
})
