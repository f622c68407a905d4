/** Where an object is in the store. */
export interface Key {
  readonly storage: string
  readonly namespace: string
  readonly name: string
}

const idOf = ({ storage, namespace, name }: Key): string => `${storage}/${namespace}/${name}`

/** The objects to reconcile: now, at a later time, or when admission may have changed. Each is in it once. */
export class WorkQueue {
  readonly #ready = new Map<string, Key>()
  readonly #delayed = new Map<string, { readonly key: Key; readonly time: number }>()
  readonly #refused = new Map<string, Key>()

  get isEmpty(): boolean {
    return this.#ready.size === 0
  }

  /** When the next delayed object is due, or `Infinity`. */
  get nextTime(): number {
    return [...this.#delayed.values()].reduce(
      (earliest, { time }) => Math.min(earliest, time),
      Number.POSITIVE_INFINITY,
    )
  }

  add(key: Key): void {
    this.#ready.set(idOf(key), key)
  }

  addAt(key: Key, time: number): void {
    if (time < (this.#delayed.get(idOf(key))?.time ?? Number.POSITIVE_INFINITY))
      this.#delayed.set(idOf(key), { key, time })
  }

  addRefused(key: Key): void {
    this.#refused.set(idOf(key), key)
  }

  /** Makes ready what is due by this time. */
  advance(now: number): void {
    for (const { key, time } of this.#delayed.values()) if (time <= now) this.add(key)
  }

  /** Makes ready what has had a write refused. */
  retryRefused(): void {
    for (const key of this.#refused.values()) this.add(key)
  }

  /** The next ready object. Its delay is dropped, so no timer outlives the reason for it. */
  take(): Key | undefined {
    const [id, key] = this.#ready.entries().next().value ?? []
    if (id !== undefined) for (const map of [this.#ready, this.#delayed, this.#refused]) map.delete(id)
    return key
  }
}
