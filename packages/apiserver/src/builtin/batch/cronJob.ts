import type { CronJob } from "@kubeverb/kinds/batch/v1"
import { oneOf, present } from "../checks.ts"
import { type Errors, invalid, notSupported } from "../FieldError.ts"
import { dropGatedFields } from "../pod/defaults.ts"
import { validateCounts } from "../pod/template.ts"
import { nameWarnings, templateWarnings } from "../pod/warnings.ts"
import { type Rules, specChanged } from "../Rules.ts"
import { defaultJobTemplate, validateJobSpec } from "./job.ts"
import { cronSchedule } from "./schedule.ts"

const isTimeZone = (timeZone: string): boolean => {
  try {
    // Intl also takes offsets, and names in any case, which the server does not.
    const known = new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone
    return /^[A-Z]/.test(timeZone) && (known === timeZone || known.toLowerCase() !== timeZone.toLowerCase())
  } catch {
    return false
  }
}

function* validateTimeZone(zone: string): Errors {
  const wrong = (detail: string): Errors => [invalid("spec.timeZone", zone, detail)]
  if (zone === "") yield* wrong("timeZone must be nil or non-empty string")
  else if (zone.toLowerCase() === "local") {
    yield* wrong("timeZone must be an explicit time zone as defined in https://www.iana.org/time-zones")
  } else if (!isTimeZone(zone)) yield* wrong(`unknown time zone ${zone}`)
}

/** The rules of a CronJob. */
export const cronJob: Rules<CronJob> = {
  defaults({ spec }) {
    if (spec === undefined) return
    spec.concurrencyPolicy ||= "Allow"
    spec.suspend ??= false
    spec.successfulJobsHistoryLimit ??= 3
    spec.failedJobsHistoryLimit ??= 1
    defaultJobTemplate(spec.jobTemplate.spec)
  },
  prepare: ({ spec }) => dropGatedFields(spec?.jobTemplate.spec?.template.spec),
  raisesGeneration: specChanged,
  *validate({ metadata, spec }, old) {
    if (spec === undefined) return
    const name = metadata.name ?? ""
    const { schedule, timeZone } = spec
    yield* present("spec.schedule", schedule, cronSchedule)
    if (schedule.includes("TZ")) {
      yield invalid("spec.schedule", schedule, "cannot use TZ or CRON_TZ in schedule, use timeZone field instead")
    }
    if (timeZone !== undefined && timeZone !== old?.spec?.timeZone) yield* validateTimeZone(timeZone)
    yield* oneOf("spec.concurrencyPolicy", spec.concurrencyPolicy, ["Allow", "Forbid", "Replace"])
    yield* validateCounts("spec", spec, [
      "startingDeadlineSeconds",
      "successfulJobsHistoryLimit",
      "failedJobsHistoryLimit",
    ])
    const path = "spec.jobTemplate.spec"
    const job = spec.jobTemplate.spec ?? { template: {} }
    yield* validateJobSpec(path, job)
    if (job.selector) yield invalid(`${path}.selector`, job.selector, "`selector` will be auto-generated")
    if (job.manualSelector) yield notSupported(`${path}.manualSelector`, true, ["nil", "false"])
    // The controller adds eleven characters to name a Job, whose name must fit in a label.
    if (old === undefined && name.length > 52)
      yield invalid("metadata.name", name, "must be no more than 52 characters")
  },
  statusTakesBareFinalizers: true,
  *warnings(object, old) {
    if (old === undefined) yield* nameWarnings(object)
    if (object.metadata.generation !== old?.metadata.generation) {
      yield* templateWarnings("spec.jobTemplate.spec.template", object.spec?.jobTemplate.spec?.template)
    }
  },
}
