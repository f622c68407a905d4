export const isRecord = (value: unknown): value is Record<string, any> =>
  typeof value === "object" && value !== null && !Array.isArray(value)

/** Maps are merged; anything else in `over`, a list too, replaces what is in `base`. */
export const overlay = (base: any, over: any): any =>
  isRecord(base) && isRecord(over)
    ? { ...base, ...Object.fromEntries(Object.entries(over).map(([key, value]) => [key, overlay(base[key], value)])) }
    : over

export interface Place {
  parent: any
  key: string
  value: any
  pointer: string
}

/** Every place in a value, in an order that does not depend on the order of its keys. */
export const places = (parent: any, above = ""): Array<Place> =>
  typeof parent !== "object" || parent === null
    ? []
    : Object.keys(parent)
        .toSorted()
        .flatMap((key) => {
          const pointer = `${above}/${key.replaceAll("~", "~0").replaceAll("/", "~1")}`
          return [{ parent, key, value: parent[key], pointer }, ...places(parent[key], pointer)]
        })

export const pick = <T>(items: ReadonlyArray<T>, index: number): T | undefined => items[index % items.length]
