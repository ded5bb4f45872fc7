import { defineMessages } from "../i18n";

export const { t, useT } = defineMessages("assets", {
  zh: {
    choose: "选择或拖入文件…",
    browse: "从电脑中选择…",
    none: "无",
    notPicture: "“{{name}}”不是图片。可以用 PNG、JPEG、WebP、GIF、AVIF 或 SVG。",
    notMedia: "“{{name}}”不是图片或声音。声音可以用 MP3、OGG、WAV、M4A 或 FLAC。",
    unreadable: "无法显示这个文件",
    strayFile: "请把图片拖到地点、道具、人物或线索上，把声音拖到地点的“声音”一栏或指令列表里。",
    setPicture: "设置图片",
    notSound: "“{{name}}”不是声音。可以用 MP3、OGG、WAV、M4A 或 FLAC。",
  },
  en: {
    choose: "Choose or drop…",
    browse: "From this computer…",
    none: "None",
    notPicture: "“{{name}}” is not a picture. Use PNG, JPEG, WebP, GIF, AVIF or SVG.",
    notMedia:
      "“{{name}}” is neither a picture nor a sound. Sounds may be MP3, OGG, WAV, M4A or FLAC.",
    unreadable: "This file cannot be shown",
    strayFile:
      "Drop a picture on a location, item, person or fact, and a sound on a location's Sound field or a command list.",
    setPicture: "Set a picture",
    notSound: "“{{name}}” is not a sound. Use MP3, OGG, WAV, M4A or FLAC.",
  },
});
