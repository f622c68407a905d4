/** The longest file in bytes, and the longest text in characters. */
export const maxSize: number = 64 * 1024 * 1024

export const tooLarge = "it is larger than the limit of 64 MiB"
