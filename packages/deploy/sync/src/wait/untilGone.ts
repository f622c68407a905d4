import type { KubeObject } from "@kubeverb/core"
import { metadataOnly } from "@kubeverb/crud"
import type { Readiness } from "@kubeverb/watch"
import * as Effect from "effect/Effect"
import type { Run } from "../internal/Run.ts"
import type { Member } from "../inventory/findMembers.ts"
import { type Awaited, failUnlessDone, follow } from "./follow.ts"

const deletionOf = (uid: string | undefined, object: KubeObject | undefined): Readiness => {
  if (object === undefined || object.metadata.uid !== uid) return { _tag: "Ready" }
  const finalizers = object.metadata.finalizers?.join(", ")
  return { _tag: "Pending", message: finalizers ? `it waits for the finalizers ${finalizers}` : "it is being deleted" }
}

/** Waits until deleted objects have gone, which their finalizers can put off. */
export const untilGone = Effect.fnUntraced(function* (run: Run, deleted: ReadonlyArray<Member>) {
  const all = deleted.map(({ ref, kind, metadata }): Awaited => ({
    ref,
    kind: metadataOnly(kind),
    judge: (object) => Effect.succeed(deletionOf(metadata.uid, object)),
    state: { _tag: "Pending", message: "it is being deleted" },
  }))
  yield* follow(run, all, run.timeout)
  yield* failUnlessDone(run, all, "gone")
})
