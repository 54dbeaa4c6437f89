/** The part of htmx that the pages' scripts call. */
declare const htmx: {
  ajax(verb: "get" | "post", path: string, target: string): Promise<void>;
  swap(target: Element, html: string, how: { swapStyle: string; swapDelay: number; settleDelay: number }): void;
};
