import { Check } from "@kubeverb/core"
import { OptionRules } from "@kubeverb/core/internal"
import type { WatchOptions } from "../types.ts"

export const watchRules: Check.Rules<WatchOptions> = {
  ...OptionRules.collection,
  pageSize: Check.integer,
  dropManagedFields: Check.flag,
  renewAfter: true,
  retryRefusals: Check.flag,
}

export const reflectorRules: Check.Rules<WatchOptions & { readonly transform?: unknown }> = {
  ...watchRules,
  transform: Check.callback,
}

export const indexesRule: Check.Rule = Check.rule(
  (value) => Object(value) === value && Object.values(value as object).every((each) => typeof each === "function"),
  "an object of functions",
)
