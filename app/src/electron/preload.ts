import { contextBridge, webUtils } from "electron";

// A page is not told where a dropped file lies, and a project must be opened in place.
contextBridge.exposeInMainWorld("pathOfFile", (file: File) => webUtils.getPathForFile(file));
