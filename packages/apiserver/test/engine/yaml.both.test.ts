import { expect } from "@effect/vitest"
import { onCluster } from "@kubeverb/test/cluster"
import { freeForm, patch, widgets } from "./http.ts"

onCluster("a YAML body is read in kubectl's dialect", function* () {
  const { one, object } = yield* widgets(freeForm)
  const head = `apiVersion: ${object().apiVersion}\nkind: Widget\nmetadata: {name: a}\n`
  const spec = `spec: {k: e2, mode: 0o644, old: 0644, flag: on, big: 1e3, time: 12:30, text: "a\\tb"}\n---\nignored: 1\n`
  const { body } = yield* patch("apply", `${one}?fieldManager=m`, head + spec)
  expect(body.spec).toEqual({ k: "e2", mode: 420, old: 420, flag: true, big: 1000, time: "12:30", text: "a\tb" })
  const strict = `${one}?fieldManager=m&fieldValidation=Strict`
  expect((yield* patch("apply", strict, `${head}spec: {k: 1, k: 2}`)).code).toBe(400)
})
