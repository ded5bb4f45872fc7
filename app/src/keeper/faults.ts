import { Fault } from "@casewright/engine/files";
import type { Localized } from "@casewright/schemas";
import { APICallError } from "ai";
import type { Connection } from "./endpoint-store";

const DETAIL_LENGTH = 200;

export const timedOut = ({ seconds }: Connection) =>
  new Fault({
    zh: `模型 ${seconds} 秒没有回应，已超时。`,
    en: `The model timed out: it sent nothing for ${seconds} s.`,
  });

export const endless = () =>
  new Fault({ zh: "模型写个不停，已中止。", en: "The model would not stop writing." });

const CUT: Localized = {
  zh: "模型的回复中途断了，或不是 OpenAI 兼容的流。",
  en: "The model's reply was cut off, or is not an OpenAI-compatible stream.",
};

/** Nothing, if the reason why the model stopped says that it had finished. */
export function unfinished(reason: string | undefined): Fault | undefined {
  if (/^(stop|tool_calls|function_call|end_turn|eos)/.test(reason ?? "")) return undefined;
  if (reason === "length") {
    return new Fault({
      zh: "模型写到长度上限就停了，回复不完整。本地模型请调大上下文长度。",
      en: "The reply was cut off at the model's length limit. Give a local model a longer context.",
    });
  }
  if (reason === "content_filter") {
    return new Fault({
      zh: "回复被服务商的内容审查截断了。可以重试，或换个说法。",
      en: "The reply was cut off by the provider's content filter. Retry, or put it another way.",
    });
  }
  return new Fault(CUT);
}

export function causeOf(status: number | undefined, { url }: Connection): Localized {
  if (status === undefined) {
    return {
      zh: `连不上 ${url}。请检查地址和网络；本地模型要先启动。`,
      en: `${url} cannot be reached. Check the address and the network; a local model must be running.`,
    };
  }
  if (status < 300) return CUT;
  if (status < 400) {
    return {
      zh: `接口要求转到别的地址（${status}）。密钥只发往你填写的地址，请直接填写新地址。`,
      en: `The endpoint redirects (${status}). Requests go only to the address that you entered, so enter the new one.`,
    };
  }
  if (status === 401 || status === 403) {
    return {
      zh: `接口不接受这个密钥（${status}）。请检查密钥。`,
      en: `The endpoint refused the key (${status}). Check the key.`,
    };
  }
  if (status === 402)
    return { zh: "账户余额不足（402）。", en: "The account is out of credit (402)." };
  if (status === 404) {
    return {
      zh: "接口找不到这个地址或模型（404）。请检查两者；地址通常以 /v1 结尾。",
      en: "The endpoint has no such address or model (404). Check both; the address usually ends in /v1.",
    };
  }
  if (status === 429) {
    return {
      zh: "请求太频繁，或额度已用完（429）。请稍后重试。",
      en: "Too many requests, or the quota is spent (429). Try again in a while.",
    };
  }
  return { zh: `接口报错（${status}）。`, en: `The endpoint gave an error (${status}).` };
}

/** A failed request as something to tell the user. Endpoints may quote the key, so their words are cleaned. */
export function modelFault(error: unknown, connection: Connection): Fault {
  if (error instanceof Fault) return error;
  const isCall = APICallError.isInstance(error);
  const status = isCall ? error.statusCode : 200;
  const cause = causeOf(status, connection);
  // An error in the middle of a stream arrives as the endpoint's own object.
  const said = isCall ? (status ?? 0) >= 400 : !(error instanceof Error);
  const message = (error as { message?: unknown } | null)?.message;
  if (!said || status === 401 || status === 403 || typeof message !== "string")
    return new Fault(cause);
  const { key } = connection;
  const detail = (key ? message.replaceAll(key, "***") : message).slice(0, DETAIL_LENGTH);
  return new Fault({ zh: `${cause.zh}接口说：${detail}`, en: `${cause.en} It says: ${detail}` });
}
