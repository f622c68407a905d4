import type { Pod } from "@kubeverb/kinds/core/v1"
import { validateEphemeralUpdate } from "../builtin/pod/ephemeral.ts"
import { resized, validateResize } from "../builtin/pod/resize.ts"
import { putAt } from "../json.ts"
import type { Handlers } from "../request/Call.ts"
import { handlersOf } from "../verbs/object.ts"
import { direct } from "../verbs/View.ts"
import { finalize, main, only, status } from "../write/parts.ts"
import type { Part } from "../write/Write.ts"
import { bind } from "./binding.ts"
import { evict } from "./eviction.ts"
import { checkAppliable, checkScalable, scale } from "./scale.ts"
import { createToken } from "./token.ts"

/** A Pod's `/ephemeralcontainers`. */
export const ephemeralContainers: Part = {
  ...main,
  isMain: false,
  resetFields: (_, object, old) => only([["spec", "ephemeralContainers"]], object, old),
  validate: ({ object, old }) => validateEphemeralUpdate(object as Pod, old as Pod),
}

/** A Pod's `/resize`. */
export const resize: Part = {
  ...main,
  isMain: false,
  resetFields: (_, object, old) => {
    const confined = only([], object, old)
    putAt(confined, ["spec"], resized(confined as Pod, object as Pod))
    return confined
  },
  validate: ({ object, old }) => validateResize(object as Pod, old as Pod),
}

const scaling = handlersOf(scale)

/** The handlers of each subresource. One that discovery lists and this table lacks gets an error that says so. */
export const subresources: Readonly<Record<string, Handlers>> = {
  status: handlersOf(direct(status)),
  scale: {
    ...scaling,
    *get(call) {
      yield* checkScalable(call)
      return yield* scaling.get(call)
    },
    *patch(call) {
      yield* checkAppliable(call)
      return yield* scaling.patch(call)
    },
  },
  eviction: { create: evict },
  binding: { create: bind },
  token: { create: createToken },
  ephemeralcontainers: handlersOf(direct(ephemeralContainers)),
  resize: handlersOf(direct(resize)),
  finalize: handlersOf(direct(finalize)),
  approval: handlersOf(direct(status)),
}
