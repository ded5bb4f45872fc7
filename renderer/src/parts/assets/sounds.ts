/** The exported player imports this too, so that it plays just what the editor calls a sound. */
export const SOUNDS = [".mp3", ".ogg", ".oga", ".opus", ".wav", ".m4a", ".aac", ".flac", ".weba"];

export const hasEnding = (name: string, endings: string[]) =>
  endings.some((ending) => name.toLowerCase().endsWith(ending));

export const isSound = (name: string) => hasEnding(name, SOUNDS);
