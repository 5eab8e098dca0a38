// Facts about this machine. None is an environment value, or names a user, host or path.
import os from "node:os";
import * as z from "zod";

export const Now = z.object({ datetime: z.string(), timezone: z.string(), utc: z.string() });

export function now(): z.infer<typeof Now> {
  const moment = new Date();
  const minutes = -moment.getTimezoneOffset();
  const iso = (time: number) => new Date(time).toISOString().slice(0, 19);
  const offset = (minutes < 0 ? "-" : "+") + iso(Math.abs(minutes) * 60_000).slice(11, 16);
  return {
    datetime: iso(moment.getTime() + minutes * 60_000) + offset,
    // A zone with no name still has its offset.
    timezone: Intl.DateTimeFormat().resolvedOptions().timeZone ?? offset,
    utc: `${iso(moment.getTime())}Z`,
  };
}

export function system(): Record<string, string | number> {
  return {
    os: os.type(),
    release: os.release(),
    architecture: os.machine(),
    cpus: os.cpus().length,
    runtime: `Node ${process.versions.node}`,
  };
}
