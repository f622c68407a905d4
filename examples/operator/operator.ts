// An operator. Each Greeting gets a ConfigMap of its own, and a line in a guest book that they all share.
import { apply } from "@kubeverb/apply"
import { FieldManager, type KubeObject } from "@kubeverb/core"
import { addFinalizer, getOption, metadataOnly, ownerReference, removeFinalizer } from "@kubeverb/crud"
import { ConfigMap } from "@kubeverb/kinds"
import { setCondition } from "@kubeverb/patch-status"
import { informer, watch, type WatchEvent } from "@kubeverb/watch"
import { Effect, Option, Queue, Stream } from "effect"
import { Greeting } from "./Greeting.ts"

const finalizer = "examples.kubeverb.dev/guest-book"

/** Each Greeting is a field manager of its own, so applying nothing takes out its line and no other. */
const signGuestBook = ({ metadata: { uid } }: Greeting, data: Record<string, string>) =>
  apply(ConfigMap, { metadata: { name: "guest-book" }, data }, { fieldManager: `greeting/${uid}`, force: true })

/** Makes the cluster agree with one Greeting. Running it twice is harmless. */
const reconcile = Effect.fn("reconcile")(function* (greeting: Greeting) {
  const { name, uid, generation, deletionTimestamp } = greeting.metadata

  // The garbage collector takes the owned ConfigMap. The guest book has no owner, so that needs a finalizer.
  if (deletionTimestamp !== undefined) {
    // In a namespace that is being deleted, the guest book may have gone first, and cannot be made again.
    if (Option.isSome(yield* getOption(ConfigMap, "guest-book"))) yield* signGuestBook(greeting, {})
    return yield* removeFinalizer(Greeting, name, finalizer, { uid })
  }
  yield* addFinalizer(Greeting, name, finalizer, { uid })
  yield* signGuestBook(greeting, { [name]: greeting.spec.to })

  const ownerReferences = [ownerReference(Greeting, greeting, { controller: true })]
  const owned = {
    metadata: { name: `greeting-${name}`, ownerReferences },
    data: { text: `Hello, ${greeting.spec.to}` },
  }
  const outcome = yield* apply(ConfigMap, owned, { force: true }).pipe(
    Effect.as({ status: "True", reason: "Written" } as const),
    // Trying again would not help, so tell the user.
    Effect.catchReason("KubeError", "Invalid", ({ causes }) =>
      Effect.succeed({ status: "False", reason: "Refused", message: causes[0]?.message } as const),
    ),
  )
  yield* setCondition(Greeting, name, { type: "Ready", ...outcome, observedGeneration: generation })
})

/** The Greetings that an event is about: the object itself, or its owner. */
const concerned = (event: WatchEvent<KubeObject>): Array<string> => {
  if (!("object" in event)) return []
  const { kind, metadata } = event.object
  if (kind === Greeting.kind) return [metadata.name]
  return (metadata.ownerReferences ?? []).filter((owner) => owner.kind === Greeting.kind).map(({ name }) => name)
}

/** Runs in the transport's namespace until it is interrupted. */
export const operator = Effect.gen(function* () {
  const greetings = yield* informer(Greeting, { dropManagedFields: true })
  const retries = yield* Queue.unbounded<string>()

  // It reads the latest state, not the event's, so a late turn never undoes a newer one.
  const turn = (name: string) =>
    greetings.getOption(name).pipe(
      Effect.flatMap(Option.match({ onNone: () => Effect.void, onSome: reconcile })),
      Effect.catchTag("KubeError", ({ message }) =>
        Effect.andThen(
          Effect.logWarning(message),
          Effect.forkChild(Effect.delay(Queue.offer(retries, name), "1 second")),
        ),
      ),
    )

  // Watching the ConfigMaps too mends one that someone edits or deletes.
  yield* Stream.merge(greetings.events, watch(metadataOnly(ConfigMap))).pipe(
    Stream.map(concerned),
    Stream.flattenIterable,
    Stream.merge(Stream.fromQueue(retries)),
    Stream.runForEach(turn),
  )
}).pipe(Effect.scoped, Effect.provideService(FieldManager, "greeting-operator"))
