export { Screen } from "./Screen";
export { createTable, type Table } from "./table";
