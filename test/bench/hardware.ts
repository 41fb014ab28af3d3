import { arch, availableParallelism, cpus, totalmem, type } from "node:os";

export function hardware() {
  const memory = Math.round(totalmem() / 2 ** 30);
  return `${cpus()[0]?.model}, ${availableParallelism()} cores, ${memory} GB, ${type()} ${arch()}, Node ${process.version}`;
}
