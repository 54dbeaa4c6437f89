/** The part of htmx that the pages' scripts call. */
declare const htmx: {
  ajax(verb: "get" | "post", path: string, how: string | { source: Element; headers?: Record<string, string>; values?: Record<string, string[]>; swap?: string }): Promise<void>;
  process(element: Element): void;
  swap(target: Element, html: string, how: { swapStyle: string; swapDelay: number; settleDelay: number }): void;
};
