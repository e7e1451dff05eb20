/** What pdf.js's legacy build takes for granted, and the oldest browsers that we support lack. */

function supply(owner: object, name: string, value: unknown): void {
  if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true });
}

supply(Promise, "withResolvers", () => {
  const resolvers = {};
  const promise = new Promise((resolve, reject) => Object.assign(resolvers, { resolve, reject }));
  return { promise, ...resolvers };
});

// pdf.js only ever shortens a buffer with it, and drops the original.
supply(
  ArrayBuffer.prototype,
  "transferToFixedLength",
  function (this: ArrayBuffer, length: number) {
    return this.slice(0, length);
  },
);
