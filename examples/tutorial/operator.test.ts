import { apply } from "@kubeverb/apply"
import { get, list, remove } from "@kubeverb/crud"
import { ConfigMap, Deployment } from "@kubeverb/kinds"
import { Operator } from "@kubeverb/operator"
import { Mock } from "@kubeverb/transport-mock"
import { Effect } from "effect"
import { expect, it } from "vitest"
import { operator } from "./operator.ts"
import { Site } from "./Site.ts"

it("serves a Site's page for as long as the page exists", () =>
  Effect.gen(function* () {
    const { idle } = yield* Operator.start(operator)
    const reason = Effect.map(get(Site, "shop"), ({ status }) => status?.conditions?.[0]?.reason)

    yield* apply(Site, { metadata: { name: "shop" }, spec: { page: "front" } })
    yield* idle
    expect(yield* reason).toBe("NoPage")

    yield* apply(ConfigMap, { metadata: { name: "front" }, data: { text: "open" } })
    yield* idle
    expect(yield* reason).toBe("Deployed")
    expect((yield* get(Deployment, "shop")).spec?.template.spec?.containers[0]?.args).toEqual(["-text=open"])

    yield* remove(ConfigMap, "front")
    yield* idle
    expect(yield* list(Deployment)).toEqual([])
  }).pipe(Effect.scoped, Effect.provide(Mock.layer({ objects: [Site.definition] })), Effect.runPromise))
