import { expect, it } from "@effect/vitest"
import { KubeError, Transport } from "@kubeverb/core"
import { get, list, metadataOnly, remove } from "@kubeverb/crud"
import { ConfigMap } from "@kubeverb/kinds"
import { Effect } from "effect"
import * as fc from "fast-check"

const unused = () => Effect.die("not used")

const answered = (call, body: string) =>
  Effect.runPromise(
    Effect.provideServiceEffect(
      Effect.catch(call, Effect.succeed),
      Transport,
      Transport.make({
        namespace: "default",
        send: () => Effect.succeed({ code: 200, headers: {}, body }),
        stream: unused,
        connect: unused,
      }),
    ),
  )

it("gives objects or a Decode error, whatever the server answers", () => {
  const any = fc.jsonValue({ maxDepth: 2 })
  const item = fc.oneof(any, fc.record({ metadata: any }), fc.constant({ metadata: { name: "a" } }))
  const page = fc.record({
    items: fc.oneof(any, fc.array(item)),
    metadata: fc.oneof(any, fc.record({ continue: any })),
  })
  const body = fc.oneof(
    fc.string(),
    fc.oneof(any, item, page).map((value) => JSON.stringify(value)),
  )
  return fc.assert(
    fc.asyncProperty(body, fc.constantFrom(list(ConfigMap), get(metadataOnly(ConfigMap), "a")), async (text, call) => {
      const result = await answered(call, text)
      if (KubeError.is(result)) expect(result.reason._tag).toBe("Decode")
      else for (const object of [result].flat()) expect(object.metadata).toBeTypeOf("object")
    }),
    { seed: 1, numRuns: 500 },
  )
})

it("does not follow one continue token for ever", async () => {
  const error = await answered(list(ConfigMap), JSON.stringify({ items: [], metadata: { continue: "again" } }))
  expect(error.message).toContain("the same continue token")
})

it("does not take a login page for a deletion", async () => {
  expect((await answered(remove(ConfigMap, "a"), "<html><title>Sign in</title>")).reason._tag).toBe("Decode")
})
