import fc from "fast-check";

/** A quick run on a fixed seed. For a longer one: `FUZZ_TIMES=100 FUZZ_SEED=7 npx mocha FILE`. */
export function fuzz<Values>(property: fc.IProperty<Values>, runs: number): void {
  const { FUZZ_TIMES = 1, FUZZ_SEED = 1 } = process.env;
  fc.assert(property, { seed: Number(FUZZ_SEED), numRuns: runs * Number(FUZZ_TIMES) });
}

/** What lengths, counts and offsets in a file are most likely to be mishandled at. */
const EDGE_VALUES = [0, 1, 2, 7, 0xff, 0xffff, 0x10000, 0x7fffffff, 0x80000000, 0xffffffff];

type Damage = (bytes: Buffer) => Buffer;

const place = fc.nat(0xffff).map((at) => (bytes: Buffer) => at % (bytes.length || 1));
const damage: fc.Arbitrary<Damage> = fc.oneof(
  fc.tuple(place, fc.nat(255)).map(([at, value]) => (bytes: Buffer) => {
    bytes[at(bytes)] = value;
    return bytes;
  }),
  fc
    .tuple(place, fc.constantFrom(...EDGE_VALUES), fc.boolean())
    .map(([at, value, isBigEndian]) => (bytes: Buffer) => {
      const field = Buffer.from(Uint32Array.of(value).buffer);
      (isBigEndian ? field.reverse() : field).copy(bytes, at(bytes));
      return bytes;
    }),
  fc.tuple(place, place).map(([to, from]) => (bytes: Buffer) => {
    return Buffer.concat([bytes.subarray(0, to(bytes)), bytes.subarray(from(bytes))]);
  }),
  place.map((end) => (bytes: Buffer) => bytes.subarray(0, end(bytes))),
);

/** One of the files with bytes changed, fields overwritten, or a stretch lost or repeated. */
export function damaged(files: fc.Arbitrary<Uint8Array>): fc.Arbitrary<Buffer> {
  return fc
    .tuple(files, fc.array(damage, { minLength: 1, maxLength: 3 }))
    .map(([file, all]) =>
      all.reduce((bytes, change) => change(bytes), Buffer.from(file) as Buffer),
    );
}
