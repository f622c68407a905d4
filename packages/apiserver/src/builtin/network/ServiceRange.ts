import { isIPv4 } from "node:net"

const numberOf = (address: string): number => address.split(".").reduce((sum, part) => sum * 256 + Number(part), 0)

/** The IPv4 range that cluster IPs come from. */
export class ServiceRange {
  /** The range of a mock that is not told another. */
  static readonly usual: ServiceRange = new ServiceRange("10.0.0.0", 16)

  /** How many addresses it has, with the first and the last, which no Service gets. */
  readonly size: number
  readonly #base: number
  readonly #bits: number

  constructor(address: string, bits: number) {
    this.size = 2 ** (32 - bits)
    this.#base = numberOf(address) - (numberOf(address) % this.size)
    this.#bits = bits
  }

  /** Reads a range such as `10.0.0.0/24`, of a size that the real server takes. */
  static parse(text: string): ServiceRange | undefined {
    const [, address = "", bits] = /^(.*)\/(1[2-9]|2\d|30)$/.exec(text) ?? []
    return isIPv4(address) ? new ServiceRange(address, Number(bits)) : undefined
  }

  get cidr(): string {
    return `${this.addressAt(0)}/${this.#bits}`
  }

  addressAt(offset: number): string {
    return [24, 16, 8, 0].map((shift) => ((this.#base + offset) >>> shift) & 255).join(".")
  }

  /** Whether a Service could have this address. */
  includes(address: string): boolean {
    const offset = numberOf(address) - this.#base
    return offset > 0 && offset < this.size - 1
  }
}
