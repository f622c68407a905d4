// An operator. Each Greeting gets a ConfigMap of its own, and a line in a guest book that they all share.
import { apply } from "@kubeverb/apply"
import { getOption, remove } from "@kubeverb/crud"
import { ConfigMap } from "@kubeverb/kinds"
import { Controller, Operator, own } from "@kubeverb/operator"
import { setCondition } from "@kubeverb/patch-status"
import { Effect, Option } from "effect"
import { Greeting } from "./Greeting.ts"

/** Each Greeting is a field manager of its own, so applying nothing takes out its line and no other. */
const signGuestBook = ({ metadata: { uid } }: Greeting, data: Record<string, string>) =>
  apply(ConfigMap, { metadata: { name: "guest-book" }, data }, { fieldManager: `greeting/${uid}`, force: true })

export const greetings = Controller.make(Greeting, {
  owns: [ConfigMap],
  reconcile: Effect.fn(function* (greeting) {
    const { name } = greeting.metadata
    yield* signGuestBook(greeting, { [name]: greeting.spec.to })
    const card = { metadata: { name: `greeting-${name}` }, data: { text: `Hello, ${greeting.spec.to}` } }
    const outcome = yield* own(ConfigMap, card).pipe(
      Effect.as({ status: "True", reason: "Written" } as const),
      // Trying again would not help, so tell the user.
      Effect.catchReason("KubeError", "Invalid", ({ causes }) =>
        Effect.succeed({ status: "False", reason: "Refused", message: causes[0]?.message } as const),
      ),
    )
    yield* setCondition(Greeting, name, { type: "Ready", ...outcome })
  }),
  // The garbage collector takes the owned ConfigMap. The guest book has no owner, so that needs a finalizer.
  finalizer: {
    name: "examples.kubeverb.dev/guest-book",
    cleanup: Effect.fn(function* (greeting) {
      // In a namespace that is being deleted, the guest book may have gone first, and cannot be created again.
      if (Option.isNone(yield* getOption(ConfigMap, "guest-book"))) return
      const { data = {}, metadata } = yield* signGuestBook(greeting, {})
      const preconditions = { resourceVersion: metadata.resourceVersion }
      if (Object.keys(data).length === 0) yield* remove(ConfigMap, "guest-book", { preconditions })
    }),
  },
})

export const greetingOperator = Operator.make({ name: "greeting-operator", controllers: [greetings] })

/** Runs in the transport's namespace until it is interrupted. */
export const operator = Operator.run(greetingOperator)
