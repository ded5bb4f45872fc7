import { defineMessages } from "../../i18n";

export const { t, useT } = defineMessages({
  notPicture: {
    zh: "“{name}”不是能显示的图片。请另存为 PNG、JPEG、WebP、GIF、AVIF 或 SVG。",
    en: "“{name}” is not a picture that can be shown. Save it as PNG, JPEG, WebP, GIF, AVIF or SVG.",
  },
  notMedia: {
    zh: "“{name}”不是图片或声音。声音可以用 MP3、OGG、WAV、M4A 或 FLAC。",
    en: "“{name}” is neither a picture nor a sound. Sounds may be MP3, OGG, WAV, M4A or FLAC.",
  },
  unreadable: { zh: "无法显示这个文件", en: "This file cannot be shown" },
  setPicture: { zh: "设置图片", en: "Set a picture" },
  notSound: {
    zh: "“{name}”不是声音。可以用 MP3、OGG、WAV、M4A 或 FLAC。",
    en: "“{name}” is not a sound. Use MP3, OGG, WAV, M4A or FLAC.",
  },
});
