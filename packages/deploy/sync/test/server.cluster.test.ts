// What only a real server does.
import { expect } from "@effect/vitest"
import { plan, sync } from "@kubeverb/sync"
import { onCluster } from "@kubeverb/test/cluster"
import { deployment, object, outcomes, stored, widgets } from "./support.ts"

const set = "app"

onCluster("moves an object to a version that has a new default", function* () {
  const { crd, widget } = widgets()
  const schema = (properties: object) => ({
    openAPIV3Schema: {
      type: "object",
      properties: { spec: { type: "object", properties: { size: { type: "integer" }, ...properties } } },
    },
  })
  const definition = crd(["v2", "v1"])
  definition.spec.versions[0].schema = schema({ door: { type: "string", default: "shut" } })
  definition.spec.versions[1].schema = schema({})
  yield* sync([definition, widget("w", "v1", { size: 1 })], { set })
  for (const verb of [plan, sync]) {
    expect(outcomes(yield* verb([definition, widget("w", "v2", { size: 2 })], { set }))[1]).toBe("configured Widget/w")
  }
  expect((yield* stored(widget("w", "v2")))!.spec).toEqual({ size: 2, door: "shut" })
})

onCluster("sees a change in the last digit of a large integer", function* () {
  const { spec } = deployment("web").spec.template
  const web = (digits: string) => {
    const template = {
      ...deployment("web").spec.template,
      spec: { ...spec, terminationGracePeriodSeconds: JSON.rawJSON(digits) },
    }
    return [deployment("web", {}, { template }), object("v1", "ConfigMap", "beside")]
  }
  yield* sync(web("9007199254740992"), { set })
  expect(JSON.stringify((yield* plan(web("9007199254740993"), { set })).results[1].changes)).toBe(
    '[{"path":".spec.template.spec.terminationGracePeriodSeconds","before":9007199254740992,"after":9007199254740993}]',
  )
  for (const action of ["configured", "unchanged"])
    expect(outcomes(yield* sync(web("9007199254740993"), { set }))[1]).toBe(`${action} Deployment/web`)
})
