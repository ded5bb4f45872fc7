import { join } from "node:path";
import { Fault } from "@casewright/engine/files";
import {
  DEFAULT_SECONDS,
  Endpoint,
  type EndpointEntry,
  type EndpointInfo,
} from "@casewright/engine/keeper";
import { z } from "zod";
import { UserFile } from "../store/user-file";

/** An endpoint with its key. It never leaves the back end. */
export type Connection = Endpoint & { key?: string };

const Stored = Endpoint.extend({ key: z.string().optional(), sealed: z.boolean().optional() });

export interface Secrets {
  seal(secret: string): Promise<Buffer>;
  unseal(sealed: Buffer): Promise<string>;
}

/** The user's endpoint: the environment's if it names one, or else the one entered in the editor. */
export class EndpointStore {
  readonly #file;

  constructor(
    private readonly host: { userDataFolder: string; secrets?: Secrets },
    private readonly environment = process.env,
  ) {
    this.#file = new UserFile(join(host.userDataFolder, "keeper.json"), Stored.nullable(), null);
  }

  async info(): Promise<EndpointInfo | null> {
    const given = this.#given();
    const found = given ?? (await this.#file.read());
    if (!found) return null;
    const { url, model, seconds, key } = found;
    return { url, model, seconds, hasKey: Boolean(key), fromEnvironment: given !== undefined };
  }

  /** The endpoint that is set up, or one that is being tried. Either gets only a key entered for its address. */
  async connection(entry?: EndpointEntry): Promise<Connection> {
    const given = this.#given();
    const stored = given ?? (await this.#file.read());
    const wanted = entry ?? stored;
    if (!wanted) {
      throw new Fault({
        zh: "还没有设置模型。请在试玩的“模型守秘人”里设置，或设置环境变量 CASEWRIGHT_BASE_URL 和 CASEWRIGHT_MODEL。",
        en: "No model is set up. Set one up under Model keeper in the playtest, or set CASEWRIGHT_BASE_URL and CASEWRIGHT_MODEL.",
      });
    }
    const url = addressOf(wanted.url);
    const kept = () => (stored && addressOf(stored.url) === url ? this.#keyOf(stored) : undefined);
    const key = (entry?.key ?? (await kept()))?.trim() || undefined;
    return checked({ url, model: wanted.model.trim(), seconds: wanted.seconds, key });
  }

  async set(entry: EndpointEntry): Promise<void> {
    if (this.#given()) {
      throw new Fault({
        zh: "模型由环境变量 CASEWRIGHT_BASE_URL 指定，不能在这里更改。",
        en: "CASEWRIGHT_BASE_URL sets the model, so it cannot be changed here.",
      });
    }
    const { key, ...endpoint } = await this.connection(entry);
    const sealed = key && (await this.host.secrets?.seal(key))?.toString("base64");
    await this.#file.update(() => ({ ...endpoint, key: sealed ?? key, sealed: Boolean(sealed) }));
  }

  remove(): Promise<void> {
    return this.#file.update(() => null);
  }

  #given(): Connection | undefined {
    const { CASEWRIGHT_BASE_URL: url, CASEWRIGHT_MODEL: model = "" } = this.environment;
    const { CASEWRIGHT_API_KEY: key, CASEWRIGHT_TIMEOUT: timeout } = this.environment;
    if (!url) return undefined;
    const seconds = Endpoint.shape.seconds.safeParse(Number(timeout || DEFAULT_SECONDS)).data;
    if (seconds) return { url: addressOf(url), model, key, seconds };
    throw new Fault({
      zh: "CASEWRIGHT_TIMEOUT 应是 1 到 3600 之间的秒数。",
      en: "CASEWRIGHT_TIMEOUT must be a number of seconds from 1 to 3600.",
    });
  }

  async #keyOf({ key, sealed }: z.infer<typeof Stored>): Promise<string | undefined> {
    if (!key || !sealed) return key;
    try {
      if (this.host.secrets) return await this.host.secrets.unseal(Buffer.from(key, "base64"));
    } catch {
      // The system's key store has changed, which is as good as having none.
    }
    throw new Fault({
      zh: "密钥由桌面版加密保存，在这里读不出来。请重新输入密钥，或使用环境变量。",
      en: "The key was encrypted by the desktop app, and cannot be read here. Enter it again, or use the environment.",
    });
  }
}

/** Without a trailing slash, or the `/chat/completions` that providers' examples often end in. */
function addressOf(text: string): string {
  const url = URL.parse(text.trim());
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
    throw new Fault({
      zh: "接口地址应以 http:// 或 https:// 开头，且不含用户名、密码或“?”后的参数。",
      en: 'The address must begin with http:// or https://, and hold no user name, password or "?" query.',
    });
  }
  return url.origin + url.pathname.replace(/(\/chat\/completions)?\/*$/, "");
}

const NEARBY =
  /^(localhost|\[::1\]|.+\.local|(127|10)(\.\d+){3}|(192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2})$/;

function checked(connection: Connection): Connection {
  const { url, key } = connection;
  const { protocol, hostname } = new URL(url);
  if (key && !/^[!-~]+$/.test(key)) {
    throw new Fault({
      zh: "密钥里有空格或非英文字符，请重新复制。",
      en: "The key has a space or a character that is not ASCII. Copy it again.",
    });
  }
  if (key && protocol === "http:" && !NEARBY.test(hostname)) {
    throw new Fault({
      zh: "密钥不能用不加密的 http:// 发往互联网，请改用 https://。",
      en: "A key is never sent over the internet by plain http://. Use https://.",
    });
  }
  return connection;
}
