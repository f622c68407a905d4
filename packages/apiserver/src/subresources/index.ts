import type { Handlers } from "../request/Call.ts"
import { handlersOf } from "../verbs/object.ts"
import { direct } from "../verbs/View.ts"
import { finalize, status } from "../write/parts.ts"
import { bind } from "./binding.ts"
import { evict } from "./eviction.ts"
import { ephemeralContainers, resize } from "./podParts.ts"
import { checkAppliable, checkScalable, scale } from "./scale.ts"
import { createToken } from "./token.ts"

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
