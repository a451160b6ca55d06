// Reads the running program's variables out of Dolphin's emulated memory, by the names that the generated C gives them.
import { execFileSync } from 'node:child_process';
import { closeSync, openSync, readdirSync, readFileSync, readlinkSync, readSync, writeSync } from 'node:fs';

const RAM_MASK = 0x01ffffff;

interface Place {
  readonly address: number;
  readonly type: string;
}

function sizeOf(type: string): number {
  return type === 'bool' ? 1 : /(Array|List)$/.test(type) ? 8 : 4;
}

export class Memory {
  private readonly file: number;
  private readonly addresses = new Map<string, number>();
  private readonly declarations = readFileSync('dist/c/core-data.h', 'utf8');
  private readonly layouts = new Map<string, Map<string, Place>>();
  private readonly types = new Map<string, string>();

  /** Dolphin keeps the console's RAM in a shared-memory file, which Linux lets its parent open. */
  constructor(pid: number) {
    const folder = `/proc/${pid}/fd`;
    const link = readdirSync(folder).find((name) => /shm\/dolphin-emu/.test(readlinkSync(`${folder}/${name}`)));
    if (!link) throw new Error('Dolphin has not set up its memory');
    this.file = openSync(`${folder}/${link}`, 'r+');
    const symbols = execFileSync(`${process.env.DEVKITPPC}/bin/powerpc-eabi-nm`, ['dist/wii/boot.elf'], {
      encoding: 'utf8',
      maxBuffer: 1 << 26,
    });
    for (const [, address, name] of symbols.matchAll(/^(\w+) \w (\w+)$/gm))
      this.addresses.set(name, parseInt(address, 16));
    for (const [, type, name] of this.declarations.matchAll(/^static (?:const )?(\w+ \*?)(\w+) UNUSED/gm))
      this.types.set(name, type.trim());
  }

  close(): void {
    closeSync(this.file);
  }

  bytes(address: number, length: number): Buffer {
    const buffer = Buffer.alloc(length);
    readSync(this.file, buffer, 0, length, address & RAM_MASK);
    return buffer;
  }

  words(address: number, count: number): number[] {
    const bytes = this.bytes(address, count * 4);
    return Array.from({ length: count }, (_, i) => bytes.readInt32BE(i * 4));
  }

  poke(address: number, value: number): void {
    const bytes = Buffer.alloc(4);
    bytes.writeInt32BE(value | 0);
    writeSync(this.file, bytes, 0, 4, address & RAM_MASK);
  }

  write(name: string, value: number): void {
    this.poke(this.addressOf(name), value);
  }

  /** Sets a field of a variable: `table_scene.depth`. */
  writeField(path: string, value: number): void {
    const [name, field] = path.split('.');
    const place = this.layoutOf(this.types.get(name) ?? name).get(field);
    if (!place) throw new Error(`${name} has no field ${field}`);
    this.poke(this.addressOf(name) + place.address, value);
  }

  addressOf(name: string): number {
    const address = this.addresses.get(name);
    if (address === undefined) throw new Error(`boot.elf has no symbol ${name}`);
    return address;
  }

  private layoutOf(struct: string): Map<string, Place> {
    let layout = this.layouts.get(struct);
    if (layout) return layout;
    layout = new Map();
    let offset = 0;
    const body = new RegExp(`^struct ${struct} \\{([^}]*)`, 'm').exec(this.declarations)?.[1] ?? '';
    for (const [, type, name] of body.matchAll(/(?:const )?(\w+ \*?)(\w+);/g)) {
      if (sizeOf(type.trim()) > 1) offset = (offset + 3) & ~3;
      layout.set(name, { address: offset, type: type.trim() });
      offset += sizeOf(type.trim());
    }
    this.layouts.set(struct, layout);
    return layout;
  }

  /** A number, a pointer, or the address of an array's data, by a path such as `match.actions`. */
  field(address: number, struct: string, path: string): number {
    const [name, ...rest] = path.split('.');
    const place = this.layoutOf(struct).get(name);
    if (!place) throw new Error(`${struct} has no field ${name}`);
    const value =
      place.type === 'bool' ? this.bytes(address + place.address, 1)[0] : this.words(address + place.address, 1)[0];
    return rest.length > 0 ? this.field(value, place.type.replace(' *', ''), rest.join('.')) : value;
  }

  /** Like `field`, from a variable: `table_table_match.count`. */
  read(path: string): number {
    const [name, ...rest] = path.split('.');
    if (rest.length === 0) return this.words(this.addressOf(name), 1)[0];
    return this.field(this.addressOf(name), this.types.get(name) ?? name, rest.join('.'));
  }

  string(address: number): string {
    const [units, length] = this.words(address, 2);
    return this.bytes(units, length * 2)
      .swap16()
      .toString('utf16le');
  }
}
