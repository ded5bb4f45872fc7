/** The exported player. It takes the engine and the play components from the editor, but none of its state. */
import "../ui/base.css";
import { createRoot } from "react-dom/client";
import { Player } from "./Player";
import { applyPreferences } from "./preferences";
import "./page.css";
import "./player.css";
import "./themes.css";

applyPreferences();
createRoot(document.getElementById("root") as HTMLElement).render(<Player />);
