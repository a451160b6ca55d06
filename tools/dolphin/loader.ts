// Does to a DOL what the Homebrew Channel does in memory: gives the program its own path.

const SECTIONS = 18;
const [OFFSETS, ADDRESSES, SIZES, ENTRY] = [0, 0x48, 0x90, 0xe0];
/** Free until the program has copied its arguments. */
const ARGUMENTS_AT = 0x81700000;

export function withPath(dol: Buffer, path: string): Buffer {
  const text = Buffer.alloc((path.length + 2 + 31) & ~31);
  text.write(path);
  const padding = Buffer.alloc(-dol.length & 31);
  const result = Buffer.concat([dol, padding, text]);
  const field = (table: number, section: number): number => result.readUInt32BE(table + section * 4);
  const entry = result.readUInt32BE(ENTRY);
  const sections = Array.from({ length: SECTIONS }, (_, i) => i);
  const first =
    sections.find((i) => entry >= field(ADDRESSES, i) && entry < field(ADDRESSES, i) + field(SIZES, i)) ?? 0;
  // libogc starts with a branch, the word "_arg", and then the structure to fill in.
  const structure = field(OFFSETS, first) + entry - field(ADDRESSES, first) + 8;
  result.write('_arg', structure);
  result.writeUInt32BE(ARGUMENTS_AT, structure + 4);
  result.writeUInt32BE(path.length + 2, structure + 8);
  const last = (SECTIONS - 1) * 4;
  result.writeUInt32BE(dol.length + padding.length, OFFSETS + last);
  result.writeUInt32BE(ARGUMENTS_AT, ADDRESSES + last);
  result.writeUInt32BE(text.length, SIZES + last);
  return result;
}
