import type { PriorityClass } from "@kubeverb/kinds/scheduling/v1"
import { chosen, immutable } from "../checks.ts"
import { forbidden } from "../FieldError.ts"
import type { Rules } from "../Rules.ts"

const mostForUsers = 1_000_000_000

/** The classes that every cluster has. */
const systemPriorities = new Map([
  ["system-node-critical", 2_000_001_000],
  ["system-cluster-critical", 2_000_000_000],
])

/** The rules of a PriorityClass. */
export const priorityClass: Rules<PriorityClass> = {
  defaults(object) {
    object.preemptionPolicy ??= "PreemptLowerPriority"
  },
  admit({ metadata, globalDefault }, old, { list }) {
    const classes = list<PriorityClass>("priorityclasses.scheduling.k8s.io")
    const current = globalDefault ? classes.find((it) => it.globalDefault)?.metadata.name : undefined
    if (current === undefined || (old && current === metadata.name)) return undefined
    const message = `PriorityClass ${current} is already marked as default. Only one default can exist`
    return { reason: "Forbidden", message }
  },
  raisesGeneration: () => false,
  *validate({ metadata, value, preemptionPolicy }, old) {
    const name = metadata.name ?? ""
    if (old) {
      if (value !== old.value) yield forbidden("value", "may not be changed in an update.")
      return yield* immutable("preemptionPolicy", preemptionPolicy, old.preemptionPolicy)
    }
    if (name.startsWith("system-")) {
      const known = systemPriorities.get(name)
      const why = known
        ? `value of ${name} PriorityClass must be ${known}`
        : `${name} is not a known system priority class`
      const rule = "priority class names with 'system-' prefix are reserved for system use only"
      if (value !== known) yield forbidden("metadata.name", `${rule}. error: ${why}`)
    } else if (value > mostForUsers) {
      yield forbidden("value", `maximum allowed value of a user defined priority is ${mostForUsers}`)
    }
    yield* chosen("preemptionPolicy", preemptionPolicy, ["PreemptLowerPriority", "Never"])
  },
}
