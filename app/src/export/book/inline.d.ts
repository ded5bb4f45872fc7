declare module "*?url&inline" {
  /** The file as a `data:` address, which the bundler writes into the program. */
  const address: string;
  export default address;
}
