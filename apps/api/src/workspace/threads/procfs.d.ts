declare module '@stroncium/procfs' {
  export class Procfs {
    constructor(root: string);
    processStat(id: number): { userTicks: number; kernelTicks: number };
  }
}
