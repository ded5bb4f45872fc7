import { formatKeys, type Keys } from "./keys";
import "./display.css";

export const Kbd = ({ keys }: { keys: Keys }) => <kbd className="ui-kbd">{formatKeys(keys)}</kbd>;
