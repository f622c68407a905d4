/** A date, or milliseconds since 1970, with the six fractional digits that a Lease or an Event needs. */
export const microTime = (time: Date | number): string => new Date(time).toISOString().replace("Z", "000Z")
