import type { LimitRange, LimitRangeItem } from "@kubeverb/kinds/core/v1"
import { entry } from "../../json.ts"
import { each, formatted, repeats } from "../checks.ts"
import { duplicate, type Errors, forbidden, invalid, required } from "../FieldError.ts"
import { qualifiedName } from "../formats.ts"
import { validateResourceName } from "../pod/resources.ts"
import { amount, roundResources } from "../quantity.ts"
import type { Rules } from "../Rules.ts"

const lists = ["max", "min", "default", "defaultRequest", "maxLimitRequestRatio"] as const

const called = {
  min: "min value",
  max: "max value",
  default: "default value",
  defaultRequest: "default request value",
}

/** `lower` may not be more than `upper`. If it is, the server names one list as the field, and quotes from another. */
const orders = [
  { lower: "min", upper: "max", blamed: "min", quoted: "min" },
  { lower: "min", upper: "defaultRequest", blamed: "defaultRequest", quoted: "defaultRequest" },
  { lower: "defaultRequest", upper: "max", blamed: "defaultRequest", quoted: "defaultRequest" },
  { lower: "defaultRequest", upper: "default", blamed: "defaultRequest", quoted: "defaultRequest" },
  { lower: "min", upper: "default", blamed: "default", quoted: "min" },
  { lower: "default", upper: "max", blamed: "default", quoted: "max" },
] as const

function* validateItem(field: string, item: LimitRangeItem): Errors {
  const { type } = item
  yield* formatted(`${field}.type`, type, qualifiedName)
  if (type && !type.includes("/") && !["Pod", "Container", "PersistentVolumeClaim"].includes(type)) {
    yield invalid(`${field}.type`, type, "must be a standard limit type or fully qualified")
  }
  for (const list of lists) {
    for (const name of Object.keys(item[list] ?? {})) {
      const key = `${field}.${list}[${name}]`
      yield* type === "Pod" || type === "Container"
        ? validateResourceName(key, name)
        : formatted(key, name, qualifiedName)
    }
  }
  for (const list of type === "Pod" ? (["default", "defaultRequest"] as const) : []) {
    if (item[list]) yield forbidden(`${field}.${list}`, "may not be specified when `type` is 'Pod'")
  }
  if (type === "PersistentVolumeClaim" && (item.min?.["storage"] ?? item.max?.["storage"]) === undefined) {
    yield required(`${field}.limits`, "either minimum or maximum storage value is required, but neither was provided")
  }
  for (const { lower, upper, blamed, quoted } of orders) {
    const upperName = lower === "defaultRequest" && upper === "default" ? "default limit value" : called[upper]
    for (const [name, low] of Object.entries(item[lower] ?? {})) {
      const high = entry(item[upper], name)
      if (high === undefined || amount(low) <= amount(high)) continue
      const shown = item[quoted]?.[name]
      yield invalid(
        `${field}.${blamed}[${name}]`,
        shown,
        `${called[lower]} ${low} is greater than ${upperName} ${high}`,
      )
    }
  }
  for (const [name, ratio] of Object.entries(item.maxLimitRequestRatio ?? {})) {
    if (amount(ratio) >= amount(1)) continue
    yield invalid(`${field}.maxLimitRequestRatio[${name}]`, ratio, `ratio ${ratio} is less than 1`)
  }
}

/** The rules of a LimitRange. */
export const limitRange: Rules<LimitRange> = {
  defaults({ spec }) {
    for (const item of spec?.limits ?? []) {
      for (const list of lists) roundResources(item[list])
      if (item.type !== "Container") continue
      if (item.max) item.default = { ...item.max, ...item.default }
      if (item.min ?? item.default) item.defaultRequest = { ...item.min, ...item.default, ...item.defaultRequest }
    }
  },
  *validate({ spec }) {
    const isRepeat = repeats()
    for (const [field, item] of each("spec.limits", spec?.limits ?? undefined)) {
      yield* validateItem(field, item)
      if (isRepeat(item.type)) yield duplicate(`${field}.type`, item.type)
    }
  },
  createsOnUpdate: true,
}
