import { expect, it } from "@effect/vitest"
import { deepCopy } from "@kubeverb/core"

it("copies every level, and takes __proto__ for a field like any other", () => {
  const text = '{"spec":{"ports":[{"port":80}],"none":null},"data":{"__proto__":{"polluted":true}}}'
  const original = JSON.parse(text)
  const copy = deepCopy(original)
  expect(JSON.stringify(copy)).toBe(text)
  copy.spec.ports[0].port = 443
  copy.data["__proto__"].polluted = false
  expect(JSON.stringify(original)).toBe(text)
  expect(Object.getPrototypeOf(copy.data)).toBe(Object.prototype)
})

it("keeps the digits of a large integer, and copies an object that only looks like them", () => {
  const original = { size: JSON.rawJSON("9007199254740993"), other: { rawJSON: "1" } }
  const copy = deepCopy(original)
  expect(JSON.stringify(copy)).toBe('{"size":9007199254740993,"other":{"rawJSON":"1"}}')
  expect(copy.other).not.toBe(original.other)
})
