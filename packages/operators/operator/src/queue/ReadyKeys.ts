interface Lane {
  readonly priority: number
  readonly keys: Set<string>
  /** Kept between takes: a new iterator would walk over every deleted entry again. */
  readonly cursor: Iterator<string, undefined>
}

/** For how many keys in a row priority alone decides. */
const maxOvertakes = 64

/**
 * Keys that wait for a worker, once each: the highest priority first, and then the oldest. Once lower priorities have
 * waited for long, every other key is the oldest of all, so that none starves.
 */
export class ReadyKeys {
  readonly #entries = new Map<string, { readonly lane: Lane; readonly since: number }>()
  readonly #oldest = this.#entries.keys()
  #overtakes = 0
  /** The highest priority first. None is empty. */
  #lanes: Array<Lane> = []
  readonly #onChange: (priority: number, change: number) => void

  /** `onChange` is told each time that a priority gains or loses a key. */
  constructor(onChange: (priority: number, change: number) => void) {
    this.#onChange = onChange
  }

  get size(): number {
    return this.#entries.size
  }

  /** Adds a key, or raises its priority. It says whether the key is new. */
  add(key: string, priority: number, now: number): boolean {
    const entry = this.#entries.get(key)
    if (entry !== undefined && entry.lane.priority >= priority) return false
    if (entry !== undefined) this.#leave(entry.lane, key)
    const lane = this.#lanes.find((each) => each.priority === priority) ?? this.#openLane(priority)
    lane.keys.add(key)
    this.#onChange(priority, 1)
    this.#entries.set(key, { lane, since: entry?.since ?? now })
    return entry === undefined
  }

  take(): { readonly key: string; readonly since: number } | undefined {
    this.#overtakes = this.#lanes.length > 1 ? this.#overtakes + 1 : 0
    const cursor = this.#overtakes > maxOvertakes && this.#overtakes % 2 === 0 ? this.#oldest : this.#lanes[0]?.cursor
    const key = cursor?.next().value
    const entry = key === undefined ? undefined : this.#entries.get(key)
    if (key === undefined || entry === undefined) return undefined
    this.#entries.delete(key)
    this.#leave(entry.lane, key)
    return { key, since: entry.since }
  }

  #openLane(priority: number): Lane {
    const keys = new Set<string>()
    const lane = { priority, keys, cursor: keys.values() }
    this.#lanes = [...this.#lanes, lane].sort((left, right) => right.priority - left.priority)
    return lane
  }

  #leave(lane: Lane, key: string): void {
    lane.keys.delete(key)
    this.#onChange(lane.priority, -1)
    if (lane.keys.size === 0) this.#lanes = this.#lanes.filter((each) => each !== lane)
  }
}
