import { apply } from "@kubeverb/apply"
import * as Client from "@kubeverb/client"
import { KubeRequest, Middleware } from "@kubeverb/core"
import { get, list, listStream } from "@kubeverb/crud"
import { ConfigMap, Pod } from "@kubeverb/kinds"
import { informer, watch } from "@kubeverb/watch"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"

export const connect = async ({ kubeconfig, namespace, since }) => {
  const scope = Scope.makeUnsafe()
  const run = Effect.runPromiseWith(
    await Effect.runPromise(Layer.buildWithScope(Client.layer({ path: kubeconfig }), scope)),
  )
  // `watch` starts from its own list, which is empty here. This sends it back to where the other clients start.
  const replay = Middleware.make((request, next) =>
    next(request.mode === "stream" ? KubeRequest.setQuery({ resourceVersion: since })(request) : request),
  )
  return {
    get: (name) => run(get(ConfigMap, name)),
    apply: (name, data) => run(apply(ConfigMap, { metadata: { name }, data }, { fieldManager: "bench", force: true })),
    list: () => run(list(Pod, { namespace })),
    listStream: () => run(Stream.runCount(listStream(Pod, { namespace }))),
    watch: (wanted) =>
      watch(Pod, { namespace, labels: "watched" }).pipe(
        Stream.filter((event) => "object" in event),
        Stream.take(wanted),
        Stream.runCount,
        Middleware.around(replay),
        run,
      ),
    informer: async () => {
      const cache = await run(Scope.provide(informer(Pod, { namespace, dropManagedFields: true }), scope))
      return (await run(cache.list())).length
    },
  }
}
