import { kind } from "@kubeverb/fluent"
import { Fault } from "@kubeverb/testing"
import * as Mock from "@kubeverb/transport-mock"
import { expect, it } from "vitest"
import { configMap, open } from "./support.ts"

it("lists again in one page when the list's version expires between pages", async () => {
  const objects = Array.from({ length: 501 }, (_, index) => configMap(`m${index}`, { namespace: "far" }))
  const expire = Fault.fail({ code: 410 }, { when: ({ query }) => "continue" in query, times: Infinity })
  const { K8s } = open({ transport: Mock.layer({ objects }).pipe(expire) })
  expect((await K8s(kind.ConfigMap).InNamespace("far").Get()).items).toHaveLength(501)
})

it("rejects with an error that serialises with its message", async () => {
  const { K8s } = open({ transport: Mock.layer() })
  const error = await K8s(kind.ConfigMap)
    .Get("missing")
    .catch((error) => error)
  expect(JSON.parse(JSON.stringify(error))).toMatchObject({
    status: 404,
    message: error.message,
    reason: "NotFound",
  })
})

it("keeps the status of a deleted object off its successor", async () => {
  const { K8s } = open({ transport: Mock.layer() })
  const old = await K8s(kind.Namespace).Create({ metadata: { name: "a" } })
  const stale = { metadata: { ...old.metadata, uid: "another" }, status: { phase: "Active" } }
  await expect(K8s(kind.Namespace).PatchStatus(stale)).rejects.toMatchObject({ reason: "Conflict" })
})
