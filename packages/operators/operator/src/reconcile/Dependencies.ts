import { type KubeObject, ObjectRef } from "@kubeverb/core"
import type { Query } from "../cache/Query.ts"

/**
 * What each object's last reconcile read: single objects, whether they existed or not, and queries. Each is filed under
 * something that a matching object must have, so a change costs the same however many objects there are.
 */
export class Dependencies {
  /** For each bucket, the dependent keys and their queries. With no queries, anything in the bucket counts. */
  readonly #buckets = new Map<string, Map<string, Array<Query>>>()
  readonly #bucketsOf = new Map<string, Set<string>>()

  onObject(dependent: string, resource: string, key: string): void {
    this.#entry(dependent, `${resource} key ${key}`)
  }

  onQuery(dependent: string, resource: string, query: Query): void {
    const label = query.labels.find(({ operator }) => operator === "In")
    const within = `${resource} in ${query.namespace ?? ""}`
    const buckets = label ? label.values.map((value) => `${within} ${label.key}=${value}`) : [within]
    for (const bucket of buckets) this.#entry(dependent, bucket).push(query)
  }

  clear(dependent: string): void {
    for (const name of this.#bucketsOf.get(dependent) ?? []) {
      const bucket = this.#buckets.get(name)
      if (bucket?.delete(dependent) && bucket.size === 0) this.#buckets.delete(name)
    }
    this.#bucketsOf.delete(dependent)
  }

  /** The keys whose reconciles read this object, or a query that it matches. One can come more than once. */
  *dependentsOf(resource: string, object: KubeObject): Generator<string> {
    const { namespace, labels = {} } = object.metadata
    yield* this.#buckets.get(`${resource} key ${ObjectRef.key(object.metadata)}`)?.keys() ?? []
    const suffixes = ["", ...Object.entries(labels).map(([key, value]) => ` ${key}=${value}`)]
    for (const within of namespace ? ["", namespace] : [""]) {
      for (const suffix of suffixes) {
        for (const [dependent, queries] of this.#buckets.get(`${resource} in ${within}${suffix}`) ?? []) {
          if (queries.some(({ matches }) => matches(object))) yield dependent
        }
      }
    }
  }

  #entry(dependent: string, name: string): Array<Query> {
    const bucket = this.#buckets.get(name) ?? new Map<string, Array<Query>>()
    const queries = bucket.get(dependent) ?? []
    this.#buckets.set(name, bucket.set(dependent, queries))
    this.#bucketsOf.set(dependent, (this.#bucketsOf.get(dependent) ?? new Set<string>()).add(name))
    return queries
  }
}
