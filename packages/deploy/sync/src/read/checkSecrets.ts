import type { KubeObject } from "@kubeverb/core"
import type { Secret } from "@kubeverb/kinds"
import * as Effect from "effect/Effect"
import { errorAbout, groupKind } from "../internal/refs.ts"
import type { Run, Step } from "../internal/Run.ts"
import { applyBody } from "../write/managers.ts"
import { hasHelmMark } from "./annotations.ts"
import type { Item } from "./Item.ts"
import { refuseAny } from "./readItems.ts"
import type { Input } from "./Source.ts"

const decoded = (value: string | null): Buffer => Buffer.from(value ?? "", "base64")

/** The keys of a Secret that exist, and to which the run would give another value. */
export const overwrittenKeys = (run: Run, item: Item): Array<string> => {
  if (groupKind(item.ref) !== "Secret" || item.live === undefined) return []
  const dataOf = (object: KubeObject) => new Map(Object.entries((object as Secret).data ?? {}))
  const wanted = dataOf(applyBody(run, item))
  return [...dataOf(item.live)].flatMap(([key, before]) => {
    const after = wanted.get(key)
    return after === undefined || decoded(after).equals(decoded(before)) ? [] : [key]
  })
}

/** Refuses to change the values of a chart's Secret if it was rendered blind: it may have generated a password anew. */
export const checkSecrets = (run: Run, input: Input, items: ReadonlyArray<Item>): Step<void> => {
  if (input.sawCluster || run.options.overwriteSecrets) return Effect.void
  const checked = items.map((item) => {
    const keys =
      hasHelmMark(item.object.metadata) || input.ofChart?.has(item.manifest) ? overwrittenKeys(run, item) : []
    if (keys.length === 0) return item
    const problem =
      `this would change the value of ${keys.join(", ")}, which the Helm chart may have generated anew. ` +
      "Deploy the chart with kubeverb sync --chart, so that it can look its values up, or if the change is meant, use overwriteSecrets: true"
    return { ...item, error: errorAbout(item.ref, problem) }
  })
  return refuseAny(run, checked)
}
