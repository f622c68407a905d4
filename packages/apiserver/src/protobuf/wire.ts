// Protobuf's wire format, which needs no schema.

/** A field's number, and its varint or its bytes. A fixed-width number is its bytes. */
export type WireField = readonly [number: number, value: bigint | Buffer]

const fixedWidths: Readonly<Record<number, number>> = { 1: 8, 5: 4 }

/** Reads varints and runs of bytes in turn. It throws at anything that runs past the end. */
class Reader {
  #offset = 0
  readonly #bytes: Buffer

  constructor(bytes: Buffer) {
    this.#bytes = bytes
  }

  get isDone(): boolean {
    return this.#offset === this.#bytes.length
  }

  varint(): bigint {
    let value = 0n
    for (let shift = 0n; shift < 64n; shift += 7n) {
      const byte = this.#bytes[this.#offset++]
      if (byte === undefined) throw new RangeError("unexpected EOF")
      value |= BigInt(byte & 0x7f) << shift
      if (byte < 0x80) return value
    }
    throw new RangeError("proto: integer overflow")
  }

  take(length: number): Buffer {
    if (length > this.#bytes.length - this.#offset) throw new RangeError("unexpected EOF")
    return this.#bytes.subarray(this.#offset, (this.#offset += length))
  }
}

/** The fields of a message, in the order that they were written. */
export function* readFields(bytes: Buffer): Iterable<WireField> {
  for (const reader = new Reader(bytes); !reader.isDone;) {
    const tag = Number(reader.varint())
    const number = Math.floor(tag / 8)
    const wireType = tag % 8
    const width = wireType === 2 ? Number(reader.varint()) : fixedWidths[wireType]
    if (number === 0 || (wireType !== 0 && width === undefined))
      throw new RangeError(`proto: illegal tag ${number} (wire type ${wireType})`)
    yield [number, width === undefined ? reader.varint() : reader.take(width)]
  }
}

/** The numbers of a packed repeated field. */
export function* readVarints(bytes: Buffer): Iterable<bigint> {
  for (const reader = new Reader(bytes); !reader.isDone;) yield reader.varint()
}
