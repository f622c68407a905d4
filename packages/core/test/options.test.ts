import { Check } from "@kubeverb/core"
import { expect, it } from "vitest"

interface Options {
  readonly dryRun?: boolean | undefined
  readonly fields?: string | undefined
  readonly labels?: string | undefined
  readonly namespace?: string | undefined
}
const rules: Check.Rules<Options> = {
  dryRun: Check.flag,
  fields: true,
  labels: true,
  namespace: Check.rule((value) => value !== "", "a name"),
}
const problemWith = Check.options<Options>(rules)

it("passes known options, and those that are left out", () => {
  for (const options of [undefined, {}, { dryRun: true, labels: "a" }, { namespace: undefined }]) {
    expect(problemWith(options)).toBeUndefined()
  }
})

it.each([
  ["dryrun", "dryRun"],
  ["dry-run", "dryRun"],
  ["fieldSelector", "fields"],
  ["labelSelector", "labels"],
  ["namepsace", "namespace"],
])("refuses %s, and suggests %s", (given, near) => {
  expect(problemWith({ [given]: undefined })).toBe(
    `"${given}" is not one of the options dryRun, fields, labels, namespace. Did you mean "${near}"?`,
  )
})

it("suggests nothing for a name that is like none, and knows no name of Object's", () => {
  expect(problemWith({ constructor: 1 })).toBe(
    `"constructor" is not one of the options dryRun, fields, labels, namespace`,
  )
})

it("checks each value, also one that is inherited", () => {
  expect(problemWith({ namespace: "" })).toBe("namespace must be a name")
  expect(problemWith(Object.create({ dryRun: "false" }))).toMatch(/^dryRun must be one of true, false/)
})

it("refuses what is no object, without quoting it", () => {
  expect(problemWith("a-token")).toBe("expected an object of options, but got a string")
  expect(problemWith([])).toBe("expected an object of options, but got an array")
})
