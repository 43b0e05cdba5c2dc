import { fs } from "memfs";

interface Options {
  tmpfileCreated(temporary: string): Promise<void>;
}

/** The library's steps, without the signals, threads and process ids that a page does not have. */
export default async function writeFileAtomic(
  file: string,
  text: string,
  { tmpfileCreated }: Options,
): Promise<void> {
  const temporary = `${file}.${Math.random().toString(36).slice(2)}`;
  fs.writeFileSync(temporary, text);
  try {
    await tmpfileCreated(temporary);
    fs.renameSync(temporary, file);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}
