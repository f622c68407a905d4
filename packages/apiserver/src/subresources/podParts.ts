// The subresources that change a part of a Pod's spec which an update may not.
import type { Pod } from "@kubeverb/kinds/core/v1"
import { validateEphemeralUpdate } from "../builtin/pod/ephemeral.ts"
import { resized, validateResize } from "../builtin/pod/resize.ts"
import { putAt } from "../json.ts"
import { main, only } from "../write/parts.ts"
import type { Part } from "../write/Write.ts"

/** A Pod's `/ephemeralcontainers`. */
export const ephemeralContainers: Part = {
  isMain: false,
  raisesGeneration: true,
  ignored: main.ignored,
  resetFields: (_, object, old) => only([["spec", "ephemeralContainers"]], object, old),
  validate: ({ object, old }) => validateEphemeralUpdate(object as Pod, old as Pod),
}

/** A Pod's `/resize`. */
export const resize: Part = {
  isMain: false,
  raisesGeneration: true,
  ignored: main.ignored,
  resetFields: (_, object, old) => {
    const confined = only([], object, old)
    putAt(confined, ["spec"], resized(confined as Pod, object as Pod))
    return confined
  },
  validate: ({ object, old }) => validateResize(object as Pod, old as Pod),
}
