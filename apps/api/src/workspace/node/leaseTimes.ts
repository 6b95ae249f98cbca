export interface LeaseTimes {
  /** How long a job is left with a worker that has fallen silent. */
  jobMs: number;
  /** The same for a part of a job: a host, a site of a crawl, or a step. */
  partMs: number;
  /** How long a worker that has lost its connection has to open another. */
  reconnectMs: number;
  /** Between renewals, and between looks for lapsed leases and for queue entries that have come due. */
  checkMs: number;
}

export function leaseTimes(jobSeconds = 15): LeaseTimes {
  const share = (fifteenths: number): number => Math.round((jobSeconds * 1000 * fifteenths) / 15);
  return { jobMs: share(15), partMs: share(10), reconnectMs: share(3), checkMs: share(2) };
}
