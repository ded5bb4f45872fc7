/** What the format's fields mean, as far as that can be said without playing. */
export * from "./answers";
export * from "./beats";
export * from "./clock";
export * from "./links";
export * from "./migrate";
export * from "./narrow";
export * from "./places";
export * from "./read-time";
export * from "./text";
export * from "./version";
