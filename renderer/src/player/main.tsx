/** The exported player. It shares the engine and the play components with the editor, and nothing else. */
import "../ui/base.css";
import { createRoot } from "react-dom/client";
import { Player } from "./Player";
import { applyPreferences, storedPreferences } from "./preferences";
import "./player.css";

applyPreferences(storedPreferences());
createRoot(document.getElementById("root") as HTMLElement).render(<Player />);
