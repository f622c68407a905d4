import { expect, it } from "@effect/vitest"
import { configure } from "@kubeverb/fluent"
import { runScript } from "@kubeverb/test/run"
import { MockServer } from "@kubeverb/testing"
import { Mock } from "@kubeverb/transport-mock"
import { Effect } from "effect"
import { release, released } from "./release.ts"

it("releases a new image over the old one", async () => {
  configure({ transport: Mock.layer() })
  await release("shop", "web", "web:1")
  await release("shop", "web", "web:2")
  expect(await released("shop")).toEqual(["web: web:2"])
})

it.live("exits by itself when it is done", () =>
  Effect.gen(function* () {
    const { kubeconfig } = yield* MockServer.start()
    const result = yield* Effect.promise(() => runScript("examples/fluent/main.ts", kubeconfig, "shop", "web", "web:1"))
    expect(result).toEqual({ code: 0, stdout: "web: web:1\n", stderr: "" })
  }),
)
