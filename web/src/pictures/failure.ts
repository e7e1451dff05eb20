/** Why a file could not be read. The page puts it into words. */

export type Failure =
  | { kind: "download"; isPdf: boolean }
  | { kind: "damaged"; isPdf: boolean }
  | { kind: "too-many-megabytes"; isPdf: boolean; megabytes: number; limit: number }
  | { kind: "too-many-megapixels"; width: number; height: number; limit: number }
  | { kind: "not-a-picture" }
  | { kind: "locked" }
  | { kind: "crashed" };

export class ReadingError extends Error {
  readonly failure: Failure;

  constructor(failure: Failure, options?: ErrorOptions) {
    super(failure.kind, options);
    this.failure = failure;
  }
}

export function checkMegabytes(file: Blob, limit: number, isPdf: boolean): void {
  const megabytes = Math.ceil(file.size / 1e6);
  if (megabytes > limit)
    throw new ReadingError({ kind: "too-many-megabytes", isPdf, megabytes, limit });
}
