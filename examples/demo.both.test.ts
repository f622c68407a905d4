import { expect, it } from "@effect/vitest"
import { getOption } from "@kubeverb/crud"
import { CustomResourceDefinition, Namespace } from "@kubeverb/kinds"
import { cluster, controlPlane } from "@kubeverb/test/cluster"
import { runScript } from "@kubeverb/test/run"
import { Effect, Option } from "effect"

it.live("the demo diagnoses each of its mistakes, and cleans up", () =>
  Effect.gen(function* () {
    const flags = controlPlane ? ["--kubeconfig", controlPlane.kubeconfig] : []
    const { code, stdout, stderr } = yield* Effect.promise(() => runScript("examples/demo.ts", ...flags))
    expect({ code, stderr }).toEqual({ code: 0, stderr: "" })
    expect([...stdout.matchAll(/diagnosed as (\w+)/g)].map((match) => match[1])).toEqual([
      "FieldOwnedByOther",
      "NoStatusSubresource",
      "ObjectMissing",
      "NamespaceMissing",
      "KindNotServed",
      "UnknownField",
    ])
    const namespace = /remove Namespace: "(.*)"/.exec(stdout)![1]!
    const left = [
      yield* getOption(Namespace, namespace),
      yield* getOption(CustomResourceDefinition, `policies.${namespace}.example.com`),
      yield* getOption(CustomResourceDefinition, `gadgets.${namespace}.example.com`),
    ]
    expect(left.filter((each) => Option.isSome(each) && !each.value.metadata.deletionTimestamp)).toEqual([])
  }).pipe(Effect.provide(cluster)),
)

it("the demo names a kubeconfig that is not there", async () => {
  const { code, stderr } = await runScript("examples/demo.ts", "--kubeconfig", "no-such-file")
  expect([code, stderr]).toEqual([1, expect.stringContaining("no-such-file")])
})
