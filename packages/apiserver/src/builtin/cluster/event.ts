// An Event has two versions, in two groups, which differ in the names of their fields and in how strict they are.
import type { Event } from "@kubeverb/kinds/core/v1"
import type { Event as NewEvent } from "@kubeverb/kinds/events/v1"
import { isEmpty } from "../../json.ts"
import { immutable, present } from "../checks.ts"
import { type Errors, invalid, required } from "../FieldError.ts"
import { pathSegment, qualifiedName } from "../formats.ts"
import { fieldsAt, type Rules } from "../Rules.ts"

const coreNames = new Map([
  ["regarding", "involvedObject"],
  ["note", "message"],
  ["reportingController", "reportingComponent"],
  ["deprecatedSource", "source"],
  ["deprecatedFirstTimestamp", "firstTimestamp"],
  ["deprecatedLastTimestamp", "lastTimestamp"],
  ["deprecatedCount", "count"],
])
const newNames = new Map([...coreNames].map(([name, coreName]) => [coreName, name]))

const renamed = (event: object, names: ReadonlyMap<string, string>, apiVersion: string): unknown => ({
  ...Object.fromEntries(Object.entries(event).map(([name, value]) => [names.get(name) ?? name, value])),
  apiVersion,
})

const toCore = (event: NewEvent): Event => renamed(event, coreNames, "v1") as Event

const lengths = { reportingInstance: 128, action: 128, reason: 128, message: 1024 } as const

function* validateEvent(event: Event, reporter: string): Errors {
  const { namespace = "" } = event.involvedObject
  const homes = namespace ? [namespace] : event.eventTime ? ["default", "kube-system"] : ["default"]
  if (!homes.includes(event.metadata.namespace ?? "") && !(event.eventTime && namespace)) {
    yield invalid("involvedObject.namespace", namespace, "does not match event.namespace")
  }
  if (!event.eventTime) return
  if (!event.reportingComponent) yield required(reporter)
  yield* qualifiedName(event.reportingComponent ?? "").map((why) =>
    invalid(reporter, event.reportingComponent ?? "", why),
  )
  for (const [name, most] of Object.entries(lengths)) {
    const value = event[name as keyof typeof lengths] ?? ""
    if (name !== "message") yield* present(name, value)
    if (Buffer.byteLength(value) > most) yield invalid(name, "", `can have at most ${most} characters`)
  }
}

const history = ["firstTimestamp", "lastTimestamp", "count"] as const

function* validateNew(event: Event): Errors {
  if (!event.eventTime) yield required("eventTime")
  if (event.type !== "Normal" && event.type !== "Warning")
    yield invalid("type", "", `has invalid value: ${event.type ?? ""}`)
  for (const name of history) if (event[name]) yield invalid(name, "", "needs to be unset")
  if (!isEmpty(event.source)) yield invalid("source", "", "needs to be unset")
}

const fixed = ["involvedObject", "reason", "message", "source", "type", "eventTime", "action", "related"] as const

function* validateChange(event: Event, old: Event): Errors {
  for (const name of [...fixed, ...history, "reportingInstance"] as const)
    yield* immutable(name, event[name], old[name])
  yield* immutable("reportingController", event.reportingComponent, old.reportingComponent)
}

const referenceFields = ["kind", "namespace", "name", "uid", "apiVersion", "resourceVersion", "fieldPath"] as const

const fields = fieldsAt(
  ...referenceFields.map((name) => `involvedObject.${name}`),
  "reason",
  "reportingComponent",
  "type",
)

/** The rules of an Event of `v1`. */
export const event: Rules<Event> = {
  name: pathSegment,
  validate: (object) => validateEvent(object, "reportingComponent"),
  createsOnUpdate: true,
  fields: { ...fields, source: ({ source, reportingComponent = "" }) => source?.component ?? reportingComponent },
  takesBareFinalizers: true,
}

/** The rules of an Event of `events.k8s.io/v1`. Its errors have the other version's names for its fields. */
export const newEvent: Rules<NewEvent> = {
  *validate(object, old) {
    const core = toCore(object)
    yield* validateEvent(core, "reportingController")
    yield* old ? validateChange(core, toCore(old)) : validateNew(core)
    if (core.series && (core.series.count ?? 0) < 2) yield invalid("series.count", "", "should be at least 2")
    if (core.series && !core.series.lastObservedTime) yield required("series.lastObservedTime")
  },
  createsOnUpdate: true,
  stored: { apiVersion: "v1", to: toCore, from: (stored) => renamed(stored, newNames, "events.k8s.io/v1") as NewEvent },
  fields: Object.fromEntries(
    Object.entries(fields).map(([path, read]) => [
      path.replace(/^\w+/, (name) => newNames.get(name) ?? name),
      (object: NewEvent) => read(toCore(object)),
    ]),
  ),
}
