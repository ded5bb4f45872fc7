export { JsonTextEditor } from "./JsonTextEditor";
